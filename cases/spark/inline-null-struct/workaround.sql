SELECT point.x, point.y
FROM (
  SELECT explode(array(named_struct('x', id, 'y', id + 1), NULL)) AS point
  FROM range(5, 6)
) points;
