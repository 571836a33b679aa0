title: Strings updated to NULL come back after a checkpoint
engine: duckdb
upstream: [duckdb/duckdb#16836, duckdb/duckdb#16851]
tags: [wrong-result, nulls, encoding]
conf: {jdbc.url: "jdbc:duckdb:${tmp}/surveys.duckdb"}
failing: {version: 1.2.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[unknown, 2048], ["yes", 6144]]
expected:
  rows: [[null, 2048], ["yes", 6144]]
workarounds:
  no-compression: {script: no-compression.sql}
