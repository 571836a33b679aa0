title: Presto calls a sound Parquet file invalid when Hudi's input format splits it
engine: presto
upstream: [prestodb/presto#14355]
tags: [crash, parquet, splits, founding]
related: [presto-split-length-as-file-size, parquet-split-size]
dependencies:
  - com.facebook.presto:presto-hive:${version}
  - com.facebook.presto.hadoop:hadoop-apache2:${hadoop}
  - {artifact: "org.apache.hudi:${hudiFormat}:${hudi}", exclude: ["*:*"]}
  - {artifact: "org.apache.hudi:${hudiCommon}:${hudi}", exclude: ["*:*"]}
fixtures: [presto-hive]
clue:
  trigger: the file is valid (it ends in PAR1), is larger than one split, and belongs to a Hudi table
  ambiguous: true
failing: {version: "0.233"}
fixed: {version: "0.217"}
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
  stock-format: {script: StockFormat.java}
