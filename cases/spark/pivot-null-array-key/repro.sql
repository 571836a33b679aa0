CREATE TEMPORARY VIEW sales AS
SELECT * FROM VALUES (1, array(7), 10), (1, NULL, 20) AS v(shop, bundle, amount);

SELECT *
FROM sales
PIVOT (sum(amount) FOR bundle IN (array(7) AS seven));
