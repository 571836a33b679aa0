title: A join overwrites the WHERE filter on its key column
engine: duckdb
upstream: [duckdb/duckdb#14078]
tags: [wrong-result, joins, pushdown]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[depot-1, 10], [depot-2, 10], [depot-3, 10]]
expected:
  rows: [[depot-2, 10]]
workarounds:
  no-join-filters: {conf: {disabled_optimizers: join_filter_pushdown}}
