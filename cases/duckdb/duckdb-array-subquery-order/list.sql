CREATE TABLE tracks (title VARCHAR);
INSERT INTO tracks VALUES ('Nocturne'), ('Waltz'), ('Aubade');

SELECT list(title ORDER BY length(title))::VARCHAR FROM tracks;
