title: regr_r2 swaps the answers for a constant x and a constant y
engine: spark
upstream: [SPARK-55969]
tags: [wrong-result, aggregates, numbers]
related: [corr-constant-column-ansi]
since: 3.3.0
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null, 1.0]]
expected:
  rows: [[1.0, null]]
workarounds:
  spell-out-the-rules:
    script: workaround.sql
