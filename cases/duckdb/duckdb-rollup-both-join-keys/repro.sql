CREATE TABLE orders (buyer INTEGER, channel VARCHAR);
CREATE TABLE customers (id INTEGER);
INSERT INTO orders VALUES (5, 'web');
INSERT INTO customers VALUES (5);

SELECT buyer, channel, id
FROM orders JOIN customers ON buyer = id
GROUP BY ROLLUP (buyer, channel, id);
