-- A stored table, so that the optimizer cannot see the value.
CREATE TABLE consents USING parquet AS
SELECT CAST(NULL AS BOOLEAN) AS agreed;

SELECT CASE WHEN agreed IS NOT NULL THEN true END FROM consents;
