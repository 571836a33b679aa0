SELECT max_by(player, score) FILTER (WHERE score IS NOT NULL)
FROM (VALUES ('ann', NULL)) games (player, score);
