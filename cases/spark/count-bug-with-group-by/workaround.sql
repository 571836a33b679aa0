CREATE TEMPORARY VIEW customers AS
SELECT * FROM VALUES (1), (2) AS v(id);

CREATE TEMPORARY VIEW orders AS
SELECT * FROM VALUES (1), (1) AS v(customer);

SELECT id, placed
FROM customers
LEFT JOIN (SELECT customer, count(*) AS placed FROM orders GROUP BY customer) counts
  ON customer = id;
