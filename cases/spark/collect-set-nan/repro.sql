CREATE TEMPORARY VIEW samples AS
SELECT CAST(reading AS DOUBLE) AS ratio
FROM VALUES ('NaN'), ('NaN'), ('2.5') AS v(reading);

SELECT size(collect_set(ratio)) FROM samples;
