title: IN over a correlated count misses a count of zero
engine: spark
upstream: [SPARK-36112]
tags: [wrong-result, subqueries, aggregates]
related: [exists-over-global-aggregate, count-bug-with-group-by]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[1]]
expected:
  rows: [[1], [2]]
workarounds:
  scalar-subquery:
    script: workaround.sql
