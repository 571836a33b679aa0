title: Comparing a numeric string with a decimal literal gives NULL
engine: spark
upstream: [SPARK-22469]
tags: [wrong-result, casts, decimals]
failing: {version: 2.2.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null]]
expected:
  rows: [[true]]
workarounds:
  cast-the-string:
    script: workaround.sql
