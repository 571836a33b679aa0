title: A RANGE frame that ends at 0 PRECEDING leaves out the current row's ties
engine: duckdb
upstream: [duckdb/duckdb#23710]
tags: [wrong-result, windows]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  - rows: [[1, 5], [1, 5], [2, 40]]
  - rows: [[1, 5], [1, 10], [2, 40]]
expected:
  rows: [[1, 10], [1, 10], [2, 40]]
workarounds:
  current-row: {script: current-row.sql}
