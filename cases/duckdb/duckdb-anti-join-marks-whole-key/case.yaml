title: An anti join with an inequality drops every row that shares a key with a match
engine: duckdb
upstream: [duckdb/duckdb#20435]
tags: [wrong-result, joins]
related: [duckdb-anti-join-empty-table]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: []
expected:
  rows: [[7, 10]]
workarounds:
  keep-join-sides: {conf: {disabled_optimizers: build_side_probe_side}}
