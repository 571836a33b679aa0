SELECT corr(price, sold)
FROM VALUES (3, 1), (3, 2), (3, 9) AS days(price, sold);
