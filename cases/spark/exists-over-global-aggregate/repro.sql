CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1, 10) AS v(customer, amount);

SELECT id
FROM customers
WHERE EXISTS (SELECT max(amount) FROM orders WHERE customer = id);
