SELECT count(*) AS unassigned
FROM (VALUES (101, 'billing'), (102, NULL), (103, NULL)) AS tickets (id, team)
WHERE team IS NOT DISTINCT FROM NULL;
