title: HAVING without GROUP BY acts like WHERE instead of forming one group
engine: spark
upstream: [SPARK-25708]
tags: [wrong-result, aggregates]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[total], [total], [total]]
expected:
  rows: [[total]]
workarounds:
  add-an-aggregate:
    script: workaround.sql
