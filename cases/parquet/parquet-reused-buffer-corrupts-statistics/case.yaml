title: Reusing a byte array between rows corrupts a binary column's statistics
engine: parquet
upstream: [PARQUET-251]
tags: [wrong-result, object-reuse, statistics]
conf: {parquet.enable.dictionary: false}
fixtures: [parquet-column]
failing: {version: 1.7.0}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[0]]
workarounds:
  copy-each-value: {script: Workaround.java}
