CREATE TABLE depots USING parquet AS
SELECT 'n' AS code;

SELECT region
FROM (SELECT map('n', 'north')[code] AS region FROM depots) named
GROUP BY region;
