CREATE TABLE tickets (id INTEGER PRIMARY KEY, status VARCHAR, replies INTEGER);
INSERT INTO tickets VALUES (1, 'open', 0);
INSERT OR REPLACE INTO tickets VALUES (1, 'closed', 4);

SELECT id, status, replies FROM tickets;
