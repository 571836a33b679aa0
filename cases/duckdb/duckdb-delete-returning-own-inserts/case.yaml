title: DELETE RETURNING leaves out rows inserted in the same transaction
engine: duckdb
upstream: [duckdb/duckdb#21541]
tags: [wrong-result, transactions]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[backup]]
expected:
  rows: [[backup], [reindex]]
workarounds:
  commit-first: {script: commit-first.sql}
