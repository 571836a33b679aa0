title: The dictionary filter drops null rows that a user-defined predicate keeps
engine: parquet
upstream: ["apache/parquet-java#3172"]
tags: [wrong-result, nulls, pushdown]
related: [parquet-not-equal-dictionary-drops-nulls]
fixtures: [parquet-column]
failing: {version: 1.12.3}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[2], [5]]
workarounds:
  no-dictionary-filter: {conf: {parquet.filter.dictionary.enabled: false}}
