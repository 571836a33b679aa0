SELECT
  lap,
  slice(reverse(array_sort(array_agg(seconds) OVER (
    ORDER BY lap ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
  ))), 1, 2) AS two_slowest
FROM (VALUES (1, 52), (2, 47), (3, 64)) AS laps (lap, seconds);
