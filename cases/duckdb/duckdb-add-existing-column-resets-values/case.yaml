title: ADD COLUMN IF NOT EXISTS overwrites an existing column with its default
engine: duckdb
upstream: [duckdb/duckdb#23507]
tags: [data-loss, ddl]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[1, 2000-01-01], [2, 2000-01-01]]
expected:
  rows: [[1, 2024-03-15], [2, 2024-04-30]]
workarounds:
  plain-literal: {script: plain-literal.sql}
