CREATE TABLE messages USING parquet AS
SELECT * FROM VALUES (1, '{"quantity":3}'), (2, '{"quantity":"many"}') AS t(id, body);
SELECT count_if(from_json(body, 'quantity INT, _corrupt_record STRING')._corrupt_record IS NOT NULL) AS rejected
FROM messages;
