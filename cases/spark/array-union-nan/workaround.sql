CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE)) AS morning, array(CAST('NaN' AS DOUBLE), 2.5D) AS evening;

SELECT CAST(
  array_union(CAST(morning AS ARRAY<STRING>), CAST(evening AS ARRAY<STRING>))
  AS ARRAY<DOUBLE>
)
FROM samples;
