CREATE TABLE offices (city VARCHAR);
INSERT INTO offices VALUES ('Oslo'), ('Bern'), ('Lima');

SELECT city, string_agg(city, '/' ORDER BY city) FROM offices GROUP BY ROLLUP (city);
