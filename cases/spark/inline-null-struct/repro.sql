SELECT inline(array(named_struct('x', id, 'y', id + 1), NULL))
FROM range(5, 6);
