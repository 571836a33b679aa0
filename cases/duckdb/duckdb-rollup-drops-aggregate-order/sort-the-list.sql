CREATE TABLE offices (city VARCHAR);
INSERT INTO offices VALUES ('Oslo'), ('Bern'), ('Lima');

SELECT city, array_to_string(list_sort(list(city)), '/') FROM offices GROUP BY ROLLUP (city);
