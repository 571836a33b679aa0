title: The vectorized reader returns an empty value for a BINARY partition column
engine: spark
upstream: [SPARK-33593]
tags: [wrong-result, parquet]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[""]]
expected:
  rows: [[key]]
workarounds:
  row-reader:
    conf:
      spark.sql.parquet.enableVectorizedReader: false
