title: strptime ignores the day of the year when it follows the year
engine: duckdb
upstream: [duckdb/duckdb#14624]
tags: [wrong-result, datetime]
failing: {version: 1.1.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[2021-01-01]]
expected:
  rows: [[2021-07-19]]
controls:
  day-first: {script: day-first.sql}
workarounds:
  add-days: {script: add-days.sql}
