SELECT max_by(player, score) FROM (VALUES ('ann', NULL)) games (player, score);
