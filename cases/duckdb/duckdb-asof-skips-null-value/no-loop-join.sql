CREATE TABLE prices (tick INTEGER, price INTEGER);
INSERT INTO prices VALUES (1, 7), (2, NULL);
SET asof_loop_join_threshold = 0;

SELECT price
FROM (VALUES (3)) trades (tick)
ASOF LEFT JOIN prices ON prices.tick <= trades.tick;
