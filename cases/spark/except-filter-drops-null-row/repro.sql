CREATE TABLE paints USING parquet AS
SELECT * FROM VALUES (1, 'red'), (2, NULL), (3, 'blue') AS v(id, colour);

SELECT * FROM paints
EXCEPT
SELECT * FROM paints WHERE colour IN ('red') OR id > 50;
