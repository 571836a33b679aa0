CREATE TEMPORARY VIEW requests AS
SELECT * FROM VALUES (10), (20), (30), (40), (50) AS v(millis);

SELECT
  min(IF(share >= 0.3, millis, NULL)),
  min(IF(share >= 0.7, millis, NULL)),
  min(IF(share >= 0.9, millis, NULL))
FROM (
  SELECT CAST(millis AS DOUBLE) AS millis, cume_dist() OVER (ORDER BY millis) AS share
  FROM requests
) ranked;
