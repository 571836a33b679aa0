title: A join moves a WHERE filter to after DISTINCT ON and loses the row
engine: duckdb
upstream: [duckdb/duckdb#19406]
tags: [wrong-result, joins, optimizer]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: []
expected:
  rows: [[kettle, 500]]
workarounds:
  no-filter-pullup: {conf: {disabled_optimizers: filter_pullup}}
