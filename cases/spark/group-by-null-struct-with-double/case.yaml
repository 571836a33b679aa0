title: GROUP BY merges a NULL struct with a struct that holds a NULL double
engine: spark
upstream: [SPARK-32136]
tags: [wrong-result, aggregates, nulls]
related: [group-by-negative-zero]
since: 2.0.1
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[2]]
expected:
  rows: [[1], [1]]
workarounds:
  group-by-nullness-too:
    script: workaround.sql
