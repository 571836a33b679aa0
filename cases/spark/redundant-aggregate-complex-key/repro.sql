SELECT stars * 2 AS points
FROM (
  SELECT IF(floored > 5, 5, floored) AS stars
  FROM (
    SELECT IF(score < 0, 0, score) AS floored
    FROM VALUES (-3), (9) AS reviews(score)
  ) at_least_zero
  GROUP BY floored
) at_most_five
GROUP BY stars;
