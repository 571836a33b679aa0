title: ASOF JOIN applies a condition on the right table only after it has chosen the match
engine: duckdb
upstream: [duckdb/duckdb#13899, duckdb/duckdb#13975]
tags: [wrong-result, joins, pushdown]
related: [duckdb-asof-skips-null-value, duckdb-asof-left-join-empty-right]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[1, 10], [3, 30]]
expected:
  rows: [[1, 10], [2, 10], [3, 30]]
workarounds:
  filter-in-subquery: {script: filter-in-subquery.sql}
