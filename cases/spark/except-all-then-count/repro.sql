SELECT count(*)
FROM (
  SELECT * FROM VALUES (4), (4), (5) AS ordered(item)
  EXCEPT ALL
  SELECT * FROM VALUES (4) AS shipped(item)
) outstanding;
