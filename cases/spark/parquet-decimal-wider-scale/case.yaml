title: A Parquet decimal read with a larger scale comes back 100 times too small
engine: spark
upstream: [SPARK-34212]
tags: [wrong-result, parquet, decimals]
related: [parquet-int-filter-overflow]
failing: {version: 3.0.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[0.075]]
expected:
  - rows: [[7.500]]
  - error:
      class: org.apache.spark.sql.execution.datasources.SchemaColumnConvertNotSupportedException
      frame: constructConvertNotSupportedException
workarounds:
  read-then-cast:
    script: workaround.sql
