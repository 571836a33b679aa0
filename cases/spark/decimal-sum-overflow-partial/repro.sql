-- Two partitions: one row in the first, three in the second.
-- DECIMAL(38, 18) has room for one such amount, and not for two.
CREATE TEMPORARY VIEW transfers AS
SELECT CAST('60000000000000000000' AS DECIMAL(38, 18)) AS amount, 1 AS branch FROM range(0, 1, 1, 1)
UNION ALL
SELECT CAST('60000000000000000000' AS DECIMAL(38, 18)) AS amount, 2 AS branch FROM range(0, 3, 1, 1);

SELECT sum(amount) FROM transfers;
