CREATE TEMPORARY VIEW visits AS
SELECT id AS visitor, 'web' AS channel FROM range(7, 8)
UNION ALL
SELECT id AS visitor, 'app' AS channel FROM range(7, 8);

CREATE TEMPORARY VIEW purchases AS
SELECT id AS visitor, 'web' AS channel FROM range(7, 8)
UNION ALL
SELECT id AS visitor, 'app' AS channel FROM range(7, 8);

SELECT p.visitor, p.channel
FROM visits v
JOIN purchases p ON v.visitor = p.visitor AND v.channel = p.channel;
