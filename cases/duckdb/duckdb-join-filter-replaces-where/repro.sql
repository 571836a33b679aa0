CREATE TABLE parcels AS SELECT 'depot-' || (n % 500) AS depot FROM range(5000) numbers (n);
CREATE TABLE depots (name VARCHAR);
INSERT INTO depots VALUES ('depot-1'), ('depot-2'), ('depot-3');

SELECT depot, count(*)
FROM parcels JOIN depots ON depot = name
WHERE depot IN ('depot-2')
GROUP BY depot;
