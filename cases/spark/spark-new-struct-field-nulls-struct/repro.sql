CREATE TABLE old_customers USING parquet OPTIONS (path '${tmp}/customers') AS
SELECT 7 AS id, named_struct('city', 'Tartu') AS address;
CREATE TEMPORARY VIEW customers (id INT, address STRUCT<city: STRING, postcode: STRING>)
USING parquet OPTIONS (path '${tmp}/customers');
SELECT id, address.postcode FROM customers WHERE address IS NOT NULL;
