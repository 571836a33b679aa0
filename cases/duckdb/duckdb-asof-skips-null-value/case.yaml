title: ASOF JOIN takes a value from an older row when the nearest row holds NULL
engine: duckdb
upstream: [duckdb/duckdb#18303, duckdb/duckdb#19173]
tags: [wrong-result, joins, nulls]
related: [duckdb-asof-condition-after-match]
failing: {version: 1.3.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[7]]
expected:
  rows: [[null]]
workarounds:
  no-loop-join: {script: no-loop-join.sql}
