CREATE TEMPORARY VIEW prices AS
SELECT * FROM VALUES (7, 1), (7, 2), (7, 4) AS v(price, week);

-- The arguments are (y, x). The price never changes.
SELECT regr_r2(price, week), regr_r2(week, price) FROM prices;
