-- collect_list skips NULLs, as IGNORE NULLS does.
SELECT
  day,
  IF(size(earlier) >= 9, element_at(earlier, -9), NULL),
  IF(size(later) >= 9, element_at(later, 9), NULL)
FROM (
  SELECT
    day,
    collect_list(day) OVER (ORDER BY day ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS earlier,
    collect_list(day) OVER (ORDER BY day ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) AS later
  FROM VALUES (1), (2) AS visits(day)
) neighbours;
