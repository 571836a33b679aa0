title: The dictionary filter drops the null rows that notIn should return
engine: parquet
upstream: ["apache/parquet-java#1028"]
tags: [wrong-result, nulls, pushdown]
related: [parquet-not-equal-dictionary-drops-nulls]
since: 1.12.3
fixtures: [parquet-column]
failing: {version: 1.12.3}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[2], [5]]
workarounds:
  no-dictionary-filter: {conf: {parquet.filter.dictionary.enabled: false}}
