CREATE TABLE visits (shop INTEGER);
INSERT INTO visits VALUES (1), (1), (2);

SELECT count(*)
FROM (SELECT shop, row_number() OVER (PARTITION BY shop ORDER BY NULL) AS n FROM visits)
WHERE n <= 2;
