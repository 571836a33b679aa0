SELECT date_format(CAST('1971-06-01 10:20:45' AS TIMESTAMP), 'yyyy-MM-dd HH:mm:00');
