CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1, 10) AS v(customer, amount);

SELECT id, (SELECT collect_list(amount) FROM orders WHERE customer = id)
FROM customers;
