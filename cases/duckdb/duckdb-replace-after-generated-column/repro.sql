CREATE TABLE products (
  gross INTEGER AS (net * 2),
  net INTEGER,
  sku INTEGER PRIMARY KEY
);
INSERT INTO products VALUES (30, 7001);
INSERT OR REPLACE INTO products VALUES (45, 7001);

SELECT sku, net FROM products;
