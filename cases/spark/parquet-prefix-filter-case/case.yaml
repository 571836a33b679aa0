title: LIKE 'prefix%' crashes or finds nothing when the Parquet file spells the column in another letter case
engine: spark
upstream: [SPARK-30826]
tags: [crash, parquet, pushdown]
clue:
  trigger: a LIKE 'prefix%' filter names a column in another letter case than the file does
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  - error:
      class: java.lang.NullPointerException
      frame: ParquetFilters$$anonfun$createFilter$16$$anon$1.keep
  - rows: []
expected:
  rows: [[Oslo]]
workarounds:
  no-pushdown:
    conf:
      spark.sql.parquet.filterPushdown: false
