title: 0.0 compares as greater than -0.0
engine: spark
upstream: [SPARK-32764]
tags: [wrong-result, numbers]
related: [group-by-negative-zero]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[true]]
expected:
  rows: [[false]]
workarounds:
  add-zero:
    script: workaround.sql
