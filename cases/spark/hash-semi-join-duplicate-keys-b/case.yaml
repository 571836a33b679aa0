title: A shuffled hash semi join keeps one row per key although its condition needs the others
engine: spark
upstream: [SPARK-52873]
tags: [wrong-result, joins]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[20]]
workarounds:
  merge-join:
    script: workaround.sql
