title: count(DISTINCT) counts 0.0 and -0.0 as two values
engine: spark
upstream: [SPARK-32038]
tags: [wrong-result, aggregates, numbers]
related: [group-by-negative-zero]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 2]]
expected:
  rows: [[1, 1]]
workarounds:
  add-zero:
    script: workaround.sql
