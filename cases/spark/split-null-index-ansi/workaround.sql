CREATE TABLE products USING parquet AS
SELECT * FROM VALUES ('a-b'), (NULL) AS v(sku);

SELECT substring_index(sku, '-', -1) FROM products;
