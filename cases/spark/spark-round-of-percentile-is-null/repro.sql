SELECT CAST(round(percentile_approx(seconds, 0.5), 3) AS DECIMAL(10, 3)) AS median
FROM VALUES (1.2071), (4.3500), (9.1862) AS requests(seconds);
