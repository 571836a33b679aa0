SELECT total AS weight
FROM (
  SELECT weight, sum(crates) AS total
  FROM VALUES (3, 70), (4, 80) AS pallets(crates, weight)
  GROUP BY ROLLUP(crates, weight)
) totals
WHERE weight > 75;
