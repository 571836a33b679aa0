SELECT (SELECT count(*) FROM range(0)) > 0
  AND CAST(NULL AS INT) IN (SELECT id FROM range(0));
