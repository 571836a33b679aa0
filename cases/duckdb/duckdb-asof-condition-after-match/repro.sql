CREATE TABLE readings (tick INTEGER, level INTEGER);
INSERT INTO readings VALUES (1, 10), (2, NULL), (3, 30);

SELECT r.tick, known.level
FROM readings r
ASOF JOIN readings known ON r.tick >= known.tick AND known.level IS NOT NULL;
