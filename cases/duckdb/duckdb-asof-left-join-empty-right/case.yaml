title: ASOF LEFT JOIN loses all its rows when the right side is known to be empty
engine: duckdb
upstream: [duckdb/duckdb#21553]
tags: [wrong-result, joins, optimizer]
related: [duckdb-asof-condition-after-match]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: []
expected:
  rows: [[1, null], [2, null]]
workarounds:
  no-empty-result-pullup: {conf: {disabled_optimizers: empty_result_pullup}}
