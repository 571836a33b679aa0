SELECT depot, CAST(wages AS DECIMAL(38, 8)) / CAST(hours AS DECIMAL(38, 8)) AS hourly_rate
FROM (VALUES ('north', 600, 20), ('south', 1500, 50)) AS payroll (depot, wages, hours);
