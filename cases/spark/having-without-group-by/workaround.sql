SELECT max('total') AS label
FROM VALUES (10), (20), (30) AS payments(amount)
HAVING 2 > 1;
