CREATE TEMPORARY VIEW seats AS
SELECT * FROM VALUES (1, 2) AS v(coach, seat);

CREATE TEMPORARY VIEW reserved AS
SELECT * FROM VALUES (9, CAST(NULL AS INT)) AS v(taken_coach, taken_seat);

SELECT coach, seat
FROM seats
WHERE (coach, seat) NOT IN (SELECT taken_coach, taken_seat FROM reserved);
