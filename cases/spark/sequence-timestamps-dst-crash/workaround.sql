SELECT size(
  transform(
    sequence(0, datediff(DATE '2021-03-29', DATE '2021-03-28')),
    n -> CAST(date_add(DATE '2021-03-28', n) AS TIMESTAMP)
  )
);
