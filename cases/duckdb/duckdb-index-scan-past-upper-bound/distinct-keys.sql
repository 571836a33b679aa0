CREATE TABLE invoices (amount INTEGER);
INSERT INTO invoices VALUES (20), (75), (76);
CREATE INDEX by_amount ON invoices (amount);

SELECT amount FROM invoices WHERE amount < 50;
