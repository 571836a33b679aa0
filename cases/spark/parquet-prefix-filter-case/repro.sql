-- The file says CITY and the reader says city.
CREATE TABLE written USING parquet OPTIONS (path '${tmp}/offices') AS
SELECT 'Oslo' AS CITY;

CREATE TEMPORARY VIEW offices (city STRING) USING parquet OPTIONS (path '${tmp}/offices');

SELECT city FROM offices WHERE city LIKE 'Os%';
