title: One empty timestamp range in a lateral join empties the ranges of later rows
engine: duckdb
upstream: [duckdb/duckdb#23879]
tags: [wrong-result, datetime, object-reuse]
related: [duckdb-strptime-zone-leaks-to-next-row]
since: 1.1.0
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[2]]
expected:
  rows: [[4]]
workarounds:
  unnest-a-list: {script: unnest-a-list.sql}
