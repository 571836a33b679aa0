CREATE TABLE tracks (title VARCHAR);
INSERT INTO tracks VALUES ('Nocturne'), ('Waltz'), ('Aubade');

SELECT ARRAY(SELECT title FROM tracks ORDER BY length(title))::VARCHAR;
