SELECT covar_pop(price, sold) / nullif(stddev_pop(price) * stddev_pop(sold), 0)
FROM VALUES (3, 1), (3, 2), (3, 9) AS days(price, sold);
