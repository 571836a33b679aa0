title: date_diff counts one hour too few across the start of 1970
engine: duckdb
upstream: [duckdb/duckdb#14338]
tags: [wrong-result, datetime]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[2]]
expected:
  rows: [[3]]
controls:
  a-year-later: {script: a-year-later.sql}
workarounds:
  truncate-first: {script: truncate-first.sql}
