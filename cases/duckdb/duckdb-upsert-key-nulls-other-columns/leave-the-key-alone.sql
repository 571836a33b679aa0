CREATE TABLE members (id INTEGER PRIMARY KEY, city VARCHAR, logins INTEGER);
INSERT INTO members VALUES (4, 'Porto', 1);
INSERT INTO members (id, logins) VALUES (4, 2)
ON CONFLICT (id) DO UPDATE SET logins = excluded.logins;

SELECT id, city, logins FROM members;
