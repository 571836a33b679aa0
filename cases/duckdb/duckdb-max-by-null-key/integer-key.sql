SELECT max_by(player, score) FROM (VALUES ('ann', NULL::INTEGER)) games (player, score);
