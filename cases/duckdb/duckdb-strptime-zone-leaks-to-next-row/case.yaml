title: strptime reads a time without a zone in the previous row's zone
engine: duckdb
upstream: [duckdb/duckdb#24438]
tags: [wrong-result, datetime, object-reuse]
related: [duckdb-lateral-range-stays-empty]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[1, 14], [2, 14]]
expected:
  rows: [[1, 14], [2, 18]]
workarounds:
  one-format-a-call: {script: one-format-a-call.sql}
