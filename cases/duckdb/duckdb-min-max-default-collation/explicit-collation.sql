CREATE TABLE fruit (name VARCHAR);
INSERT INTO fruit VALUES ('apple'), ('Pear');
SET default_collation = 'nocase';

SELECT min(name COLLATE nocase), max(name COLLATE nocase) FROM fruit;
