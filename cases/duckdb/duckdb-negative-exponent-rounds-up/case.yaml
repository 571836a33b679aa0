title: Casting a tiny number in scientific notation from text to an integer gives 1
engine: duckdb
upstream: [duckdb/duckdb#20098]
tags: [wrong-result, casts, numbers]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[1]]
expected:
  rows: [[0]]
workarounds:
  through-double: {script: through-double.sql}
