SELECT bit_count(CAST(id > 0 AS INT)) FROM range(2);
