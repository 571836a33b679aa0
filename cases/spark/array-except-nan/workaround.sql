CREATE TEMPORARY VIEW samples AS
SELECT array(CAST('NaN' AS DOUBLE), 6.5D) AS ratios, array(CAST('NaN' AS DOUBLE)) AS unwanted;

SELECT CAST(
  array_except(CAST(ratios AS ARRAY<STRING>), CAST(unwanted AS ARRAY<STRING>))
  AS ARRAY<DOUBLE>
)
FROM samples;
