title: A UNION whose first branch repeats a column copies that column in every branch
engine: spark
upstream: [SPARK-37865]
tags: [wrong-result, aggregates]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 1], [7, 7]]
expected:
  rows: [[1, 1], [7, 8], [7, 9]]
workarounds:
  alias-the-repeat:
    script: workaround.sql
