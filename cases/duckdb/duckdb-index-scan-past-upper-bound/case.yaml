title: An index range scan returns duplicate keys beyond its upper bound
engine: duckdb
upstream: [duckdb/duckdb#16270]
tags: [wrong-result, indexes]
failing: {version: 1.2.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[20], [75], [75]]
expected:
  rows: [[20]]
controls:
  distinct-keys: {script: distinct-keys.sql}
workarounds:
  drop-index: {script: drop-index.sql}
