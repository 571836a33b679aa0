SELECT 7 / nullif(CAST(0 AS DECIMAL(5, 0)), 0);
