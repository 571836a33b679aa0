SELECT corner.x
FROM (SELECT max(named_struct('x', id, 'y', id)) AS corner FROM range(6)) grid
WHERE corner.x = corner.y AND corner.x BETWEEN 0 AND 11;
