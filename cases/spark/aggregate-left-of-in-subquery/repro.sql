CREATE TEMPORARY VIEW payments AS
SELECT * FROM VALUES (2), (3) AS v(amount);

CREATE TEMPORARY VIEW invoices AS
SELECT * FROM VALUES (5) AS v(due);

SELECT sum(amount) IN (SELECT due FROM invoices) FROM payments;
