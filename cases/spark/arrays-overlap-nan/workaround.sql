CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE), 1.5D) AS ratios, array(CAST('NaN' AS DOUBLE)) AS alarms;

SELECT arrays_overlap(CAST(ratios AS ARRAY<STRING>), CAST(alarms AS ARRAY<STRING>))
FROM samples;
