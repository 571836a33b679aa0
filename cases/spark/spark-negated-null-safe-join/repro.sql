SELECT a.price, b.price
FROM VALUES (10), (NULL) AS a(price)
JOIN VALUES (20) AS b(price)
  ON NOT (a.price = b.price OR (a.price IS NULL AND b.price IS NULL));
