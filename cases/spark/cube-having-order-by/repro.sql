CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES ('a', 1), ('a', 2), ('b', 10) AS v(shop, amount);

SELECT shop, sum(amount) AS total
FROM sales
GROUP BY CUBE(shop)
HAVING count(shop) > 1
ORDER BY total;
