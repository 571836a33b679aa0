SELECT
  day,
  lag(day, 9) IGNORE NULLS OVER (ORDER BY day),
  lead(day, 9) IGNORE NULLS OVER (ORDER BY day)
FROM VALUES (1), (2) AS visits(day);
