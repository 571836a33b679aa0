CREATE TEMPORARY VIEW prices AS
SELECT * FROM VALUES (7, 1), (7, 2), (7, 4) AS v(price, week);

SELECT
  CASE WHEN var_pop(week) = 0 THEN NULL WHEN var_pop(price) = 0 THEN 1D ELSE regr_r2(price, week) END,
  CASE WHEN var_pop(price) = 0 THEN NULL WHEN var_pop(week) = 0 THEN 1D ELSE regr_r2(week, price) END
FROM prices;
