-- A stored table, so that the optimizer cannot see the value.
CREATE TABLE consents USING parquet AS
SELECT CAST(NULL AS BOOLEAN) AS agreed;

SELECT agreed OR NOT agreed FROM consents;
