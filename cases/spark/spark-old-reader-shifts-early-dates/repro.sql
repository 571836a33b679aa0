SELECT CAST(sealed AS STRING) FROM parquet.`${tmp}/charters`;
