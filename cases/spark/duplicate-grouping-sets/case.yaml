title: Listing a grouping set twice doubles its sums instead of repeating its rows
engine: spark
upstream: [SPARK-29708]
tags: [wrong-result, aggregates]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[a, 42]]
expected:
  rows: [[a, 21], [a, 21]]
workarounds:
  union-all:
    script: workaround.sql
