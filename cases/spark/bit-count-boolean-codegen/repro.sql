SELECT bit_count(id > 0) FROM range(2);
