CREATE TEMPORARY VIEW customers AS SELECT * FROM VALUES (1), (2) AS t(id);
CREATE TEMPORARY VIEW guest_orders AS SELECT 'lamp' AS item, CAST(NULL AS INT) AS customer;
SELECT id, coalesce((SELECT count(customer) FROM guest_orders WHERE customer = id), 0) AS orders
FROM customers;
