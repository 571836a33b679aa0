CREATE TABLE queue (job VARCHAR);
INSERT INTO queue VALUES ('backup');
BEGIN;
INSERT INTO queue VALUES ('reindex');

DELETE FROM queue RETURNING job;
