CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1, 1), (2, 0) AS v(id, orders_claimed);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1) AS v(customer);

SELECT id
FROM customers
WHERE orders_claimed IN (SELECT count(*) FROM orders WHERE customer = id);
