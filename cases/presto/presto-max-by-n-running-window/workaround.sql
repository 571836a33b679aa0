WITH offers (week, product, sold) AS (VALUES (1, 'pears', 40), (2, 'plums', 85), (3, 'figs', 6))
SELECT weeks.week, max_by(offers.product, offers.sold, 2) AS best_so_far
FROM (SELECT DISTINCT week FROM offers) AS weeks
JOIN offers ON offers.week <= weeks.week
GROUP BY weeks.week;
