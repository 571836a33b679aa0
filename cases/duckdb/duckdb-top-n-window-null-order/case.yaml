title: A filter on row_number drops every row when the window is ordered by NULL
engine: duckdb
upstream: [duckdb/duckdb#24363, duckdb/duckdb#24399]
tags: [wrong-result, windows, nulls]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[0]]
expected:
  rows: [[3]]
workarounds:
  no-top-n-rewrite: {conf: {disabled_optimizers: top_n_window_elimination}}
