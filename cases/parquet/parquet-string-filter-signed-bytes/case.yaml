title: A range filter on strings compares bytes as signed and drops non-ASCII rows
engine: parquet
upstream: [PARQUET-1025]
tags: [wrong-result, strings, pushdown]
related: [parquet-string-statistics-signed-order]
fixtures: [parquet-column]
failing: {version: 1.9.0}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[2]]
workarounds:
  filter-after-reading: {script: Workaround.java}
