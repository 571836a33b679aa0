CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE)) AS morning, array(CAST('NaN' AS DOUBLE), 2.5D) AS evening;

SELECT array_union(morning, evening) FROM samples;
