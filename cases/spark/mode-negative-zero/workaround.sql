CREATE TEMPORARY VIEW readings AS
SELECT CAST(reading AS DOUBLE) AS celsius
FROM VALUES ('0.0'), ('0.0'), ('-0.0'), ('-0.0'), ('8'), ('8'), ('8') AS v(reading);

-- Either zero would be right, so abs() removes the sign.
SELECT abs(mode(celsius + 0D)) FROM readings;
