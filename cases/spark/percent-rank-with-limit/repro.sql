SELECT id, percent_rank() OVER (ORDER BY id)
FROM range(5)
LIMIT 2;
