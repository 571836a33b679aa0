title: A running sum starts again at each branch of a UNION ALL
engine: duckdb
upstream: [duckdb/duckdb#20191]
tags: [wrong-result, windows]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[8], [16], [8]]
expected:
  rows: [[8], [16], [24]]
workarounds:
  ordered-window: {script: ordered-window.sql}
