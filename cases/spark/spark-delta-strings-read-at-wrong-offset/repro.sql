SELECT id, word FROM parquet.`${tmp}/words` WHERE id > 1;
