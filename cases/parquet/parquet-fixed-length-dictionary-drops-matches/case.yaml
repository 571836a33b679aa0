title: An equality filter finds nothing in a dictionary-encoded fixed-length column
engine: parquet
upstream: [PARQUET-1472]
tags: [wrong-result, pushdown, encoding]
conf: {parquet.writer.version: v2, parquet.filter.dictionary.enabled: true}
fixtures: [parquet-column]
failing: {version: 1.10.0}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[2], [5]]
workarounds:
  version-1-writer: {conf: {parquet.writer.version: v1}}
  no-row-group-filters: {conf: {parquet.filter.dictionary.enabled: false, parquet.filter.stats.enabled: false}}
