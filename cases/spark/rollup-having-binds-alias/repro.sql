-- "weight" is both a grouping column and the alias of the sum.
SELECT sum(crates) AS weight
FROM VALUES (3, 70), (4, 80) AS pallets(crates, weight)
GROUP BY ROLLUP(crates, weight)
HAVING weight > 75;
