CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE), 6.5D) AS ratios, array(CAST('NaN' AS DOUBLE)) AS unwanted;

SELECT array_except(ratios, unwanted) FROM samples;
