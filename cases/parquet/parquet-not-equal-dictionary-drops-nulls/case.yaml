title: The dictionary filter drops the null rows that notEq should return
engine: parquet
upstream: [PARQUET-1510]
tags: [wrong-result, nulls, pushdown]
related: [parquet-not-in-dictionary-drops-nulls, parquet-custom-predicate-dictionary-drops-nulls]
conf: {parquet.filter.dictionary.enabled: true}
fixtures: [parquet-column]
failing: {version: 1.10.0}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[2], [5]]
workarounds:
  no-dictionary: {conf: {parquet.enable.dictionary: false}}
  no-row-group-filters: {conf: {parquet.filter.dictionary.enabled: false, parquet.filter.stats.enabled: false}}
