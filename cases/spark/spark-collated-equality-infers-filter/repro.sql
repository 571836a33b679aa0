CREATE TABLE trips (origin STRING COLLATE UTF8_LCASE, destination STRING COLLATE UTF8_LCASE) USING parquet;
INSERT INTO trips VALUES ('oslo', 'OSLO'), ('oslo', 'Bergen');
SELECT origin, destination
FROM trips
WHERE origin = destination AND origin = 'oslo' COLLATE UTF8_BINARY;
