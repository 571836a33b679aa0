CREATE TABLE trades (id INTEGER, tick INTEGER);
CREATE TABLE quotes (tick INTEGER, price INTEGER);
INSERT INTO trades VALUES (1, 15), (2, 25);
INSERT INTO quotes VALUES (10, 300), (20, 310);

SELECT id, price
FROM trades
ASOF LEFT JOIN (SELECT * FROM quotes WHERE 'live' = 'replay') feed ON trades.tick >= feed.tick;
