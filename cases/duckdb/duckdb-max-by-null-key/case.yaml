title: max_by returns the value of a row whose ordering key is NULL
engine: duckdb
upstream: [duckdb/duckdb#13934, duckdb/duckdb#14053]
tags: [wrong-result, aggregates, nulls]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[ann]]
expected:
  rows: [[null]]
controls:
  integer-key: {script: integer-key.sql}
workarounds:
  filter-null-keys: {script: filter-null-keys.sql}
