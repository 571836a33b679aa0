SELECT try_divide(7, CAST(0 AS DECIMAL(5, 0)));
