title: INSERT OR REPLACE keeps an old value when a generated column comes first
engine: duckdb
upstream: [duckdb/duckdb#25324]
tags: [data-loss, upserts, generated-columns]
related: [duckdb-index-scan-wrong-column, duckdb-replace-skips-indexed-column]
failing: {version: 1.5.6.0}
fixed: {version: 2.0.0.1}
symptom:
  rows: [[7001, 30]]
expected:
  rows: [[7001, 45]]
workarounds:
  generated-column-last: {script: generated-column-last.sql}
