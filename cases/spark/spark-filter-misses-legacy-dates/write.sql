CREATE TABLE charters USING parquet OPTIONS (path '${tmp}/charters')
AS SELECT 'Runnymede' AS place, DATE '1215-06-15' AS sealed;
