title: A two-column NOT IN drops a row that differs in the column that is not NULL
engine: spark
upstream: [SPARK-19017]
tags: [wrong-result, subqueries, nulls]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[1, 2]]
workarounds:
  anti-join:
    script: workaround.sql
