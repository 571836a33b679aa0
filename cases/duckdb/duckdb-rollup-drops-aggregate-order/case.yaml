title: string_agg ignores its ORDER BY in a ROLLUP's total row
engine: duckdb
upstream: [duckdb/duckdb#19925]
tags: [wrong-result, aggregates, optimizer]
related: [duckdb-rollup-both-join-keys]
failing: {version: 1.4.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[Bern, Bern], [Lima, Lima], [Oslo, Oslo], [null, Oslo/Bern/Lima]]
expected:
  rows: [[Bern, Bern], [Lima, Lima], [Oslo, Oslo], [null, Bern/Lima/Oslo]]
workarounds:
  sort-the-list: {script: sort-the-list.sql}
