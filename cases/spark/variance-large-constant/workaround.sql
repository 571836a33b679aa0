CREATE TEMPORARY VIEW samples AS
SELECT CAST(reading AS DOUBLE) AS odds
FROM VALUES ('1e200'), ('1e200') AS v(reading);

SELECT var_pop(odds - lowest)
FROM samples
CROSS JOIN (SELECT min(odds) AS lowest FROM samples) bounds;
