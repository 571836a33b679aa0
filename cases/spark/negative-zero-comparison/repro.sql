SELECT today > yesterday
FROM VALUES (CAST('0.0' AS DOUBLE), CAST('-0.0' AS DOUBLE)) AS balances(today, yesterday);
