title: round of an approximate decimal percentile gives NULL
engine: spark
upstream: [SPARK-54750]
tags: [wrong-result, decimals, aggregates]
since: 2.1.0
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null]]
expected:
  rows: [[4.350]]
workarounds:
  cast: {script: workaround.sql}
