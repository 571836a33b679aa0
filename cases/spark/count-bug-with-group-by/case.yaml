title: A correlated count with GROUP BY gives 0 where the subquery has no row
engine: spark
upstream: [SPARK-43098]
tags: [wrong-result, subqueries, aggregates]
related: [count-is-null-subquery, in-subquery-count-bug]
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 2], [2, 0]]
expected:
  rows: [[1, 2], [2, null]]
workarounds:
  left-join:
    script: workaround.sql
