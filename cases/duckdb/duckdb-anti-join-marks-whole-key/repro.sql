CREATE TABLE orders (customer INTEGER, placed INTEGER);
CREATE TABLE bans (customer INTEGER, since INTEGER);
INSERT INTO orders VALUES (7, 10), (7, 30);
INSERT INTO bans SELECT n, 20 FROM range(100) numbers (n);

SELECT customer, placed
FROM orders ANTI JOIN bans ON orders.customer = bans.customer AND placed > since;
