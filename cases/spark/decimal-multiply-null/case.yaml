title: The product of two small DECIMAL(38,18) values is NULL
engine: spark
upstream: [SPARK-22036]
tags: [wrong-result, decimals]
related: [decimal-mean-null]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null]]
expected:
  rows: [[500.00]]
workarounds:
  narrow-the-operands:
    script: workaround.sql
