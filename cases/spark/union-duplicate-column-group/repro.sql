SELECT origin, origin FROM VALUES (1, 2) AS round_trips(origin, via)
UNION
SELECT origin, destination FROM VALUES (7, 8), (7, 9) AS flights(origin, destination);
