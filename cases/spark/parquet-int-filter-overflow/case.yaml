title: A BIGINT bound pushed onto an INT Parquet column wraps round and skips every row
engine: spark
upstream: [SPARK-46092]
tags: [wrong-result, parquet, pushdown]
related: [parquet-decimal-wider-scale]
failing: {version: 3.5.0}
fixed: {version: 4.3.0}
symptom:
  rows: []
expected:
  - rows: [[12]]
  - error:
      class: org.apache.spark.sql.execution.datasources.SchemaColumnConvertNotSupportedException
      frame: constructConvertNotSupportedException
workarounds:
  read-as-int:
    script: workaround.sql
