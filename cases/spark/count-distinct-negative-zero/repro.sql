CREATE TEMPORARY VIEW readings AS
SELECT sensor, CAST(reading AS DOUBLE) AS celsius
FROM VALUES (1, '0.0'), (1, '-0.0') AS v(sensor, reading);

SELECT sensor, count(DISTINCT celsius) FROM readings GROUP BY sensor;
