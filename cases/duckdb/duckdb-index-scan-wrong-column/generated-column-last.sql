CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  balance INTEGER,
  reference INTEGER UNIQUE,
  total INTEGER AS (id + balance)
);
INSERT INTO accounts (id, balance, reference) VALUES (1, 5, 100), (2, 90, 900), (3, 5, 300);

SELECT count(*) FROM accounts WHERE balance = 5;
