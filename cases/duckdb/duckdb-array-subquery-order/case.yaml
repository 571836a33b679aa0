title: ARRAY(subquery) sorts by the selected column instead of the ORDER BY expression
engine: duckdb
upstream: [duckdb/duckdb#16272]
tags: [wrong-result, subqueries, collections]
failing: {version: 1.2.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [["[Aubade, Nocturne, Waltz]"]]
expected:
  rows: [["[Waltz, Aubade, Nocturne]"]]
workarounds:
  list: {script: list.sql}
