title: A correlated count(*) IS NULL gives NULL for a row without a match
engine: spark
upstream: [SPARK-43156]
tags: [wrong-result, subqueries, nulls]
related: [count-bug-with-group-by]
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, false], [2, null]]
expected:
  rows: [[1, false], [2, false]]
workarounds:
  test-outside:
    script: workaround.sql
