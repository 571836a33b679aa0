title: EXISTS over an ungrouped aggregate is false for a row without a match
engine: spark
upstream: [SPARK-46468]
tags: [wrong-result, subqueries, aggregates]
related: [in-subquery-count-bug]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[1]]
expected:
  rows: [[1], [2]]
workarounds:
  drop-the-condition:
    script: workaround.sql
