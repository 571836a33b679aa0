SELECT CAST(price AS INT) AS price FROM prices
