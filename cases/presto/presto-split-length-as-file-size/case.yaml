title: A symlink table calls a sound Parquet file invalid once it has more than one split
engine: presto
upstream: [prestodb/presto#14355]
tags: [crash, parquet, splits, founding]
related: [presto-hudi-split-length, parquet-split-size]
dependencies:
  - com.facebook.presto:presto-hive:${version}
  - com.facebook.presto.hadoop:hadoop-apache2:${hadoop}
fixtures: [presto-hive]
clue:
  trigger: the file is valid (it ends in PAR1), is larger than one split, and belongs to a symlink table
  ambiguous: true
failing: {version: "0.233"}
fixed: {version: "0.273"}
symptom:
  error:
    class: com.facebook.presto.parquet.ParquetCorruptionException
    message: Not valid Parquet file
    frame: ParquetValidationUtils.validateParquet
expected:
  rows: [[1500, 1125750]]
controls:
  plain-table: {script: PlainTable.java}
  one-split: {script: OneSplit.java}
