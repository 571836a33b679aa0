CREATE TEMPORARY VIEW samples AS
SELECT CAST(reading AS DOUBLE) AS ratio
FROM VALUES ('NaN'), ('NaN'), ('2.5') AS v(reading);

SELECT size(collect_list(ratio))
FROM (SELECT DISTINCT ratio FROM samples) distinct_ratios;
