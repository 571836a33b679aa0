CREATE TEMPORARY VIEW order_lines AS
SELECT CAST(12.5 AS DECIMAL(38, 18)) AS price, CAST(40 AS DECIMAL(38, 18)) AS quantity;

-- The outer cast only fixes the scale at which the answer is shown.
SELECT CAST(price * quantity AS DECIMAL(10, 2)) FROM order_lines;
