title: NOT IN over a subquery with a NULL counts as true in a full join's condition
engine: spark
upstream: [SPARK-58481]
tags: [wrong-result, subqueries, joins]
related: [null-in-empty-subquery, not-in-multi-column-null]
since: 3.0.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[1, 2]]
expected:
  rows: [[1, null], [null, 2]]
workarounds:
  count-the-matches:
    script: workaround.sql
