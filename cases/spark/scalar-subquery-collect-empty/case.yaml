title: A correlated collect_list over no rows gives NULL instead of an empty array
engine: spark
upstream: [SPARK-34876]
tags: [wrong-result, subqueries, aggregates]
related: [count-bug-with-group-by, count-is-null-subquery]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, "[10]"], [2, null]]
expected:
  rows: [[1, "[10]"], [2, "[]"]]
workarounds:
  left-join:
    script: workaround.sql
