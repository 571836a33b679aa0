CREATE TEMPORARY VIEW seats AS
SELECT * FROM VALUES (1, 2) AS v(coach, seat);

CREATE TEMPORARY VIEW reserved AS
SELECT * FROM VALUES (9, CAST(NULL AS INT)) AS v(taken_coach, taken_seat);

SELECT coach, seat
FROM seats
LEFT ANTI JOIN reserved
  ON coalesce(coach = taken_coach, true) AND coalesce(seat = taken_seat, true);
