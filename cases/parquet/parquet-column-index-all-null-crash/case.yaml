title: A range filter crashes on a column whose pages are all null
engine: parquet
upstream: [PARQUET-1744]
tags: [crash, nulls, pushdown]
fixtures: [parquet-column]
clue:
  trigger: a range filter reads a column whose pages are all null
failing: {version: 1.11.0}
fixed: {version: 1.18.2}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, frame: compareValueToMax}
expected:
  rows: [[1]]
workarounds:
  no-column-index: {conf: {parquet.filter.columnindex.enabled: false}}
