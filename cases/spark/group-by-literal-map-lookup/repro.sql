CREATE TABLE depots USING parquet AS
SELECT 'n' AS code;

SELECT map('n', 'north')[code]
FROM depots
GROUP BY map('n', 'north')[code];
