CREATE TEMPORARY VIEW payments AS
SELECT * FROM VALUES (2), (3) AS v(amount);

CREATE TEMPORARY VIEW invoices AS
SELECT * FROM VALUES (5) AS v(due);

SELECT count(due) > 0
FROM (SELECT sum(amount) AS paid FROM payments) total
LEFT JOIN invoices ON paid = due;
