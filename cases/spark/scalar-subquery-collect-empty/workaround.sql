CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1, 10) AS v(customer, amount);

SELECT id, collect_list(amount)
FROM customers
LEFT JOIN orders ON customer = id
GROUP BY id;
