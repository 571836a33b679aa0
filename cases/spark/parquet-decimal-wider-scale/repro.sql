CREATE TABLE written USING parquet OPTIONS (path '${tmp}/prices') AS
SELECT CAST(7.5 AS DECIMAL(4, 1)) AS price;

CREATE TEMPORARY VIEW prices (price DECIMAL(6, 3)) USING parquet OPTIONS (path '${tmp}/prices');

SELECT price FROM prices;
