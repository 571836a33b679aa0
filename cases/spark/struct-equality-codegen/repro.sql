CREATE TABLE parcels USING parquet AS
SELECT * FROM VALUES (2), (5) AS v(side);

SELECT count(*)
FROM parcels
WHERE named_struct('width', side, 'length', side * 2)
    = named_struct('width', side, 'length', side + 2);
