CREATE TABLE alerts (id INTEGER);
INSERT INTO alerts VALUES (1), (2), (3);

SELECT 'checked' FROM alerts HAVING true;
