CREATE TABLE prices (item INTEGER, valid_from INTEGER, price INTEGER);
CREATE TABLE items (item INTEGER, name VARCHAR);
INSERT INTO prices VALUES (1, 10, 500), (1, 30, 650);
INSERT INTO items VALUES (1, 'kettle');

SELECT name, price
FROM (
  SELECT DISTINCT ON (item) item, valid_from, price
  FROM prices
  WHERE valid_from <= 20
  ORDER BY item, valid_from DESC
) latest
JOIN items USING (item);
