title: mode() splits the votes for zero between 0.0 and -0.0
engine: spark
upstream: [SPARK-57329]
tags: [wrong-result, aggregates, numbers]
related: [group-by-negative-zero, array-distinct-negative-zero]
since: 3.4.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[8.0]]
expected:
  rows: [[0.0]]
workarounds:
  add-zero:
    script: workaround.sql
