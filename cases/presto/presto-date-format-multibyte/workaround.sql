SELECT date_format(departure, '%d.%m') || ' à ' || date_format(departure, '%H:%i') AS label
FROM (VALUES TIMESTAMP '2018-06-14 09:30:00') AS trains (departure);
