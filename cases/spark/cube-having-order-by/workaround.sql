CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES ('a', 1), ('a', 2), ('b', 10) AS v(shop, amount);

SELECT shop, total
FROM (
  SELECT shop, sum(amount) AS total, count(shop) AS sales_counted
  FROM sales
  GROUP BY CUBE(shop)
) totals
WHERE sales_counted > 1
ORDER BY total;
