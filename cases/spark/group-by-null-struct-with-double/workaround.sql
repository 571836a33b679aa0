CREATE TEMPORARY VIEW photos AS
SELECT * FROM VALUES
  (named_struct('altitude', CAST(NULL AS DOUBLE))),
  (NULL)
AS v(place);

SELECT count(*) FROM photos GROUP BY place, place IS NULL;
