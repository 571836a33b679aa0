SELECT place FROM parquet.`${tmp}/charters` WHERE sealed = DATE '1215-06-15';
