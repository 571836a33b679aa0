SELECT today + 0D > yesterday + 0D
FROM VALUES (CAST('0.0' AS DOUBLE), CAST('-0.0' AS DOUBLE)) AS balances(today, yesterday);
