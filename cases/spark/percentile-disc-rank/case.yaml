title: percentile_disc picks the value before the right one
engine: spark
upstream: [SPARK-44871]
tags: [wrong-result, aggregates]
since: 3.3.0
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[20.0, 30.0, 40.0]]
expected:
  rows: [[20.0, 40.0, 50.0]]
workarounds:
  cume-dist:
    script: workaround.sql
