title: After a generated column, a filter is looked up in another column's index
engine: duckdb
upstream: [duckdb/duckdb#24246]
tags: [wrong-result, indexes, generated-columns]
related: [duckdb-replace-after-generated-column]
failing: {version: 1.5.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[0]]
expected:
  rows: [[2]]
controls:
  no-unique-index: {script: no-unique-index.sql}
workarounds:
  no-filter-pushdown: {conf: {disabled_optimizers: filter_pushdown}}
  generated-column-last: {script: generated-column-last.sql}
