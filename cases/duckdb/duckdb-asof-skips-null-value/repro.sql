CREATE TABLE prices (tick INTEGER, price INTEGER);
INSERT INTO prices VALUES (1, 7), (2, NULL);

SELECT price
FROM (VALUES (3)) trades (tick)
ASOF LEFT JOIN prices ON prices.tick <= trades.tick;
