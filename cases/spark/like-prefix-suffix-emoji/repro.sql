CREATE TABLE messages USING parquet AS
SELECT '😀z' AS body;

SELECT body LIKE '😀%z' FROM messages;
