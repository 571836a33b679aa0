CREATE TEMPORARY VIEW requests AS
SELECT * FROM VALUES (10), (20), (30), (40), (50) AS v(millis);

SELECT
  percentile_disc(0.3) WITHIN GROUP (ORDER BY millis),
  percentile_disc(0.7) WITHIN GROUP (ORDER BY millis),
  percentile_disc(0.9) WITHIN GROUP (ORDER BY millis)
FROM requests;
