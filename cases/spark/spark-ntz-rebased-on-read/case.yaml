title: The vectorized reader moves an early TIMESTAMP_NTZ that the writer left alone
engine: spark
upstream: [SPARK-46466]
tags: [wrong-result, cross-release, datetime]
since: 3.4.0
related: [spark-old-reader-shifts-early-dates]
prepare:
  version: 3.5.10
  script: write.sql
  conf: {spark.sql.parquet.datetimeRebaseModeInWrite: LEGACY}
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["1215-06-08 09:30:00"]]
expected:
  rows: [["1215-06-15 09:30:00"]]
workarounds:
  row-reader: {conf: {spark.sql.parquet.enableVectorizedReader: false}}
