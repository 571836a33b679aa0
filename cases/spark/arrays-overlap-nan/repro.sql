CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE), 1.5D) AS ratios, array(CAST('NaN' AS DOUBLE)) AS alarms;

SELECT arrays_overlap(ratios, alarms) FROM samples;
