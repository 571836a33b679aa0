title: A correlated count gives NULL when the optimizer can tell that nothing matches
engine: spark
upstream: [SPARK-46743]
tags: [wrong-result, subqueries, nulls]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[1, null], [2, null]]
expected:
  rows: [[1, 0], [2, 0]]
workarounds:
  coalesce: {script: workaround.sql}
