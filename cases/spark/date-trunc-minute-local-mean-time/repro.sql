-- Monrovia was 44 minutes and 30 seconds behind UTC until 1972.
-- The cast to STRING shows the result in the session time zone.
SELECT CAST(date_trunc('MINUTE', CAST('1971-06-01 10:20:45' AS TIMESTAMP)) AS STRING);
