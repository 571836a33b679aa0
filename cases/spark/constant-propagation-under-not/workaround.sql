CREATE TABLE bookings USING parquet AS
SELECT CAST(NULL AS INT) AS seats;

SELECT count(*)
FROM bookings
WHERE seats <> 6 OR seats + 2 <> 6;
