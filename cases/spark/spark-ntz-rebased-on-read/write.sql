CREATE TABLE charters USING parquet OPTIONS (path '${tmp}/charters')
AS SELECT TIMESTAMP_NTZ '1215-06-15 09:30:00' AS sealed;
