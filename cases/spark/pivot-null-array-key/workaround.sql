CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES (1, array(7), 10), (1, NULL, 20) AS v(shop, bundle, amount);

SELECT shop, sum(IF(bundle = array(7), amount, NULL)) AS seven
FROM sales
GROUP BY shop;
