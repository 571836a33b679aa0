title: count(*) over JSON counts blank lines as records
engine: spark
upstream: [SPARK-26745]
tags: [wrong-result, json]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[4]]
expected:
  rows: [[2]]
workarounds:
  count-a-column:
    script: workaround.sql
