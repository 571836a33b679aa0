WITH visitors AS (SELECT id, rand(1) AS score FROM range(200000))
SELECT arm, CAST(round(100 * count(score) / 200000) AS INT) AS percent_of_visitors
FROM (
  SELECT 'trial' AS arm, score FROM visitors WHERE rand(200) < 0.1
  UNION ALL
  SELECT 'control' AS arm, score FROM visitors WHERE rand(300) < 0.1
) samples
GROUP BY arm;
