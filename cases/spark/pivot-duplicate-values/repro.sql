CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES (1, 'tea', 10), (1, 'jam', 20) AS v(shop, product, amount);

SELECT *
FROM sales
PIVOT (sum(amount) FOR product IN ('tea' AS tea, 'tea' AS drinks, 'jam' AS jam));
