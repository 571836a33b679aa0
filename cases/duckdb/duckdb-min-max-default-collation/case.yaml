title: min and max ignore the default collation
engine: duckdb
upstream: [duckdb/duckdb#13824, duckdb/duckdb#13909]
tags: [wrong-result, aggregates, collation]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[Pear, apple]]
expected:
  rows: [[apple, Pear]]
workarounds:
  explicit-collation: {script: explicit-collation.sql}
