CREATE TEMPORARY VIEW uploads AS
SELECT unhex(digits) AS checksum
FROM VALUES ('AB'), ('AB'), ('CD') AS v(digits);

SELECT size(collect_set(checksum)) FROM uploads;
