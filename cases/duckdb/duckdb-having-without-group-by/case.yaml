title: HAVING without GROUP BY or an aggregate returns a row for each input row
engine: duckdb
upstream: [duckdb/duckdb#19739]
tags: [wrong-result, aggregates]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[checked], [checked], [checked]]
expected:
  rows: [[checked]]
workarounds:
  mention-an-aggregate: {script: mention-an-aggregate.sql}
