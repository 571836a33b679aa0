SELECT
  lap,
  max(seconds, 2) OVER (
    ORDER BY lap ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
  ) AS two_slowest
FROM (VALUES (1, 52), (2, 47), (3, 64)) AS laps (lap, seconds);
