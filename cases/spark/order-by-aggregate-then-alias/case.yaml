title: ORDER BY an aggregate and a renamed grouping key sorts the key in the wrong direction
engine: spark
upstream: [SPARK-23281]
tags: [wrong-result, aggregates]
ordered: true
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[90, 3], [90, 2], [40, 1]]
expected:
  rows: [[90, 2], [90, 3], [40, 1]]
workarounds:
  order-by-the-alias:
    script: workaround.sql
