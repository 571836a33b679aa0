title: An upsert that assigns the key column sets the unmentioned columns to NULL
engine: duckdb
upstream: [duckdb/duckdb#16698]
tags: [data-loss, upserts, nulls]
since: 1.2.0
failing: {version: 1.3.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[4, null, 2]]
expected:
  rows: [[4, Porto, 2]]
workarounds:
  leave-the-key-alone: {script: leave-the-key-alone.sql}
