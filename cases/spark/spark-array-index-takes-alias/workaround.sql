SELECT place + 1 AS place, medals[results.place] AS medal
FROM VALUES (0, array('gold', 'silver', 'bronze')) AS results(place, medals);
