title: ROLLUP over both sides of a join key leaves a value in its subtotal rows
engine: duckdb
upstream: [duckdb/duckdb#17175, duckdb/duckdb#17259]
tags: [wrong-result, aggregates, optimizer]
related: [duckdb-rollup-drops-aggregate-order]
failing: {version: 1.2.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[5, web, 5], [5, web, 5], [5, null, 5], [null, null, null]]
expected:
  rows: [[5, web, 5], [5, web, null], [5, null, null], [null, null, null]]
workarounds:
  keep-duplicate-groups: {conf: {disabled_optimizers: duplicate_groups}}
