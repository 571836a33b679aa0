-- More than ten entries, so that the optimizer turns the list into a set.
SELECT corner.x
FROM (SELECT max(named_struct('x', id, 'y', id)) AS corner FROM range(6)) grid
WHERE corner IN (
  named_struct('x', 0L, 'y', 0L), named_struct('x', 1L, 'y', 1L),
  named_struct('x', 2L, 'y', 2L), named_struct('x', 3L, 'y', 3L),
  named_struct('x', 4L, 'y', 4L), named_struct('x', 5L, 'y', 5L),
  named_struct('x', 6L, 'y', 6L), named_struct('x', 7L, 'y', 7L),
  named_struct('x', 8L, 'y', 8L), named_struct('x', 9L, 'y', 9L),
  named_struct('x', 10L, 'y', 10L), named_struct('x', 11L, 'y', 11L)
);
