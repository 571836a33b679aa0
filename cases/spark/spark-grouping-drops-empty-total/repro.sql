SELECT report
FROM (
  SELECT 'refunds' AS report, count(*) AS entries
  FROM VALUES (12), (30) AS payments(amount)
  WHERE amount < 0
) totals
GROUP BY report;
