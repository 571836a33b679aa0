title: p OR NOT p is folded to true although p is NULL
engine: spark
upstream: [SPARK-25402]
tags: [wrong-result, optimizer, nulls]
failing: {version: 2.2.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[true]]
expected:
  rows: [[null]]
workarounds:
  test-for-null:
    script: workaround.sql
