CREATE TEMPORARY VIEW scores AS
SELECT * FROM VALUES (1, 40), (2, 90), (3, 90) AS v(team, points);

SELECT max(points) AS best, team AS team_id
FROM scores
GROUP BY team
ORDER BY best DESC, team;
