CREATE TEMPORARY VIEW parcels AS
SELECT * FROM VALUES (5, 20) AS v(route, weight);

-- All three vans have the join key 5. Only the second can carry the parcel.
CREATE TEMPORARY VIEW vans AS
SELECT * FROM VALUES (5), (25), (15) AS v(capacity);

SELECT /*+ MERGE(vans) */ weight
FROM parcels
LEFT SEMI JOIN vans ON route = capacity % 10 AND weight < capacity;
