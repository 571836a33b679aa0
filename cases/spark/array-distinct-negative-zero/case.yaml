title: array_distinct keeps both 0.0 and -0.0
engine: spark
upstream: [SPARK-54918]
tags: [wrong-result, collections, numbers]
related: [array-distinct-nan, group-by-negative-zero, mode-negative-zero]
since: 2.4.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[3]]
expected:
  rows: [[2]]
workarounds:
  add-zero:
    script: workaround.sql
