SELECT 1 + coalesce(NULL, 0) AS total
