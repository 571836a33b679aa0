CREATE TEMPORARY VIEW readings AS
SELECT array(CAST('0.0' AS DOUBLE), CAST('-0.0' AS DOUBLE), 4.5D) AS celsius;

SELECT size(array_distinct(transform(celsius, c -> c + 0D))) FROM readings;
