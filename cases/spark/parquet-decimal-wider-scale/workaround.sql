CREATE TABLE written USING parquet OPTIONS (path '${tmp}/prices') AS
SELECT CAST(7.5 AS DECIMAL(4, 1)) AS price;

CREATE TEMPORARY VIEW prices (price DECIMAL(4, 1)) USING parquet OPTIONS (path '${tmp}/prices');

SELECT CAST(price AS DECIMAL(6, 3)) FROM prices;
