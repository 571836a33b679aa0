CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1), (1) AS v(customer);

SELECT id, (SELECT count(*) IS NULL FROM orders WHERE customer = id)
FROM customers;
