CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1, 10) AS v(customer, amount);

-- An aggregate without GROUP BY always has a row, so the EXISTS was always true.
SELECT id FROM customers;
