CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES ('a', 21) AS v(shop, amount);

SELECT shop, sum(amount)
FROM sales
GROUP BY shop GROUPING SETS ((shop), (shop));
