title: INSERT OR REPLACE keeps the old value of a column that has an index
engine: duckdb
upstream: [duckdb/duckdb#20962]
tags: [data-loss, upserts, indexes]
related: [duckdb-replace-after-generated-column]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[1, open, 4]]
expected:
  rows: [[1, closed, 4]]
workarounds:
  no-index: {script: no-index.sql}
