CREATE TABLE samples USING parquet AS
SELECT CAST('NaN' AS DOUBLE) AS ratio;

-- More than ten entries make the list a set. "+ 0" keeps the filter out of Parquet.
SELECT count(*)
FROM samples
WHERE ratio + 0 IN (
  CAST('NaN' AS DOUBLE), 0.5D, 1.5D, 2.5D, 3.5D, 4.5D, 5.5D, 6.5D, 7.5D, 8.5D, 9.5D, 10.5D
);
