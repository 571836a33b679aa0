SELECT CAST(date_trunc('day', born) AS DATE) AS birthday
FROM (VALUES TIMESTAMP '1957-12-31 06:45:00', TIMESTAMP '1984-12-31 06:45:00') AS people (born);
