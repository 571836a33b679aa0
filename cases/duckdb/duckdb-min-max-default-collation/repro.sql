CREATE TABLE fruit (name VARCHAR);
INSERT INTO fruit VALUES ('apple'), ('Pear');
SET default_collation = 'nocase';

SELECT min(name), max(name) FROM fruit;
