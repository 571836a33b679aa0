SELECT count(*)
FROM (
  SELECT item, row_number() OVER (PARTITION BY item ORDER BY item)
  FROM VALUES (4), (4), (5) AS ordered(item)
  EXCEPT
  SELECT item, row_number() OVER (PARTITION BY item ORDER BY item)
  FROM VALUES (4) AS shipped(item)
) outstanding;
