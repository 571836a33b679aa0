CREATE TEMPORARY VIEW stored (sealed TIMESTAMP_NTZ) USING parquet OPTIONS (path '${tmp}/charters');
SELECT CAST(sealed AS STRING) FROM stored;
