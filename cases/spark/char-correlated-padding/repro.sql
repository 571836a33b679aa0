CREATE TABLE parts (id INT, code CHAR(3)) USING parquet;
CREATE TABLE recalls (code CHAR(6)) USING parquet;

INSERT INTO parts VALUES (1, 'xy');
INSERT INTO recalls VALUES ('xy');

SELECT id
FROM parts
WHERE EXISTS (SELECT 1 FROM recalls WHERE parts.code = recalls.code);
