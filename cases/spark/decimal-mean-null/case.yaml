title: avg() of a decimal with a large scale is NULL
engine: spark
upstream: [SPARK-22271]
tags: [wrong-result, decimals, aggregates]
related: [decimal-multiply-null]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null]]
expected:
  rows: [[0.50]]
workarounds:
  narrow-the-input:
    script: workaround.sql
