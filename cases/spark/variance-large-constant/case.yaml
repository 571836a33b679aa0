title: The variance of identical huge values is NaN
engine: spark
upstream: [SPARK-58291]
tags: [wrong-result, aggregates, numbers]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[NaN]]
expected:
  rows: [[0.0]]
workarounds:
  shift-the-values:
    script: workaround.sql
