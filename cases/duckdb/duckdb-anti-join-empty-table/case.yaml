title: An anti join against an empty table returns no rows
engine: duckdb
upstream: [duckdb/duckdb#17439]
tags: [wrong-result, joins, statistics]
related: [duckdb-anti-join-marks-whole-key]
failing: {version: 1.3.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: []
expected:
  rows: [[40], [55]]
workarounds:
  no-statistics: {conf: {disabled_optimizers: statistics_propagation}}
