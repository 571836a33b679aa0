SELECT shop, count(DISTINCT 55), count(DISTINCT product)
FROM VALUES (1, 2), (1, 3), (4, 5) AS sales(shop, product)
GROUP BY shop;
