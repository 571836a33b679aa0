title: Selecting a field that older Parquet files lack makes the whole struct NULL
engine: spark
upstream: [SPARK-53535]
tags: [wrong-result, parquet, nulls]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: []
expected:
  rows: [[7, null]]
workarounds:
  no-nested-pruning: {conf: {spark.sql.optimizer.nestedSchemaPruning.enabled: false}}
