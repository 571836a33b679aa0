CREATE TEMPORARY VIEW shares AS
SELECT * FROM VALUES (CAST(0.5 AS DECIMAL(38, 36))) AS v(fraction);

-- The outer cast only fixes the scale at which the answer is shown.
SELECT CAST(avg(fraction) AS DECIMAL(10, 2)) FROM shares;
