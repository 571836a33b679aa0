title: The NULL key of a full outer USING join becomes a number inside an array
engine: spark
upstream: [SPARK-44251]
tags: [wrong-result, joins, nulls]
related: [explode-outer-nullability]
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  - rows: [[4], [5], [-1]]
  - rows: [[4], [5], [0]]
expected:
  rows: [[4], [5], [null]]
workarounds:
  join-on:
    script: workaround.sql
