CREATE TABLE products USING parquet AS
SELECT * FROM VALUES ('a-b'), (NULL) AS v(sku);

SELECT split(sku, '-')[size(split(sku, '-')) - 1] FROM products;
