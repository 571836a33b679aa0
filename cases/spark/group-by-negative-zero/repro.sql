CREATE TEMPORARY VIEW readings AS
SELECT CAST(reading AS DOUBLE) AS celsius
FROM VALUES ('0.0'), ('-0.0'), ('0.0') AS v(reading);

SELECT count(*) FROM readings GROUP BY celsius;
