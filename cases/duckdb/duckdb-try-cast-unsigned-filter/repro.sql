CREATE TABLE stock (item VARCHAR, quantity INTEGER);
INSERT INTO stock VALUES ('bolt', -3), ('nut', 4), ('washer', 60);

SELECT item, TRY_CAST(quantity AS UINTEGER)
FROM stock
WHERE TRY_CAST(quantity AS UINTEGER) < 10;
