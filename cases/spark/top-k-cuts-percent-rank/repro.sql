SELECT seconds, standing
FROM (
  SELECT
    seconds,
    rank() OVER (ORDER BY seconds) AS place,
    percent_rank() OVER (ORDER BY seconds) AS standing
  FROM VALUES (1), (2), (3), (4), (5) AS laps(seconds)
) ranked
WHERE place <= 2;
