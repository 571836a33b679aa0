CREATE TABLE bookings USING parquet AS
SELECT CAST(NULL AS INT) AS seats;

SELECT count(*)
FROM bookings
WHERE NOT (seats = 6 AND seats + 2 = 6);
