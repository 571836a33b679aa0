CREATE TABLE products (
  net INTEGER,
  sku INTEGER PRIMARY KEY,
  gross INTEGER AS (net * 2)
);
INSERT INTO products VALUES (30, 7001);
INSERT OR REPLACE INTO products VALUES (45, 7001);

SELECT sku, net FROM products;
