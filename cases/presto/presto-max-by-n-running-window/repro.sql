SELECT week, max_by(product, sold, 2) OVER (ORDER BY week) AS best_so_far
FROM (VALUES (1, 'pears', 40), (2, 'plums', 85), (3, 'figs', 6)) AS offers (week, product, sold);
