CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE), 3.5D, CAST('NaN' AS DOUBLE)) AS ratios;

SELECT array_distinct(ratios) FROM samples;
