SELECT depot, CAST(wages AS DECIMAL(38, 8)) / CAST(hours AS DECIMAL(38, 8)) AS hourly_rate
FROM (VALUES ('north', 960, 32), ('south', 1080, 36)) AS payroll (depot, wages, hours);
