CREATE TABLE messages USING parquet AS
SELECT '😀z' AS body;

SELECT body RLIKE '(?s)^😀.*z$' FROM messages;
