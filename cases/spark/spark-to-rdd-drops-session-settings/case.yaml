title: Converting a Dataset to an RDD runs its early stages without the session's settings
engine: spark
upstream: [SPARK-50994, apache/spark#49678]
tags: [wrong-result, rdd-api, json]
since: 3.0.0
conf: {spark.sql.jsonGenerator.ignoreNullFields: false}
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [['{"sent":"2024-05-06"}']]
expected:
  rows: [['{"sent":"2024-05-06","signature":null}']]
controls:
  no-rdd: {script: Control.java}
workarounds:
  function-option: {script: Workaround.java}
