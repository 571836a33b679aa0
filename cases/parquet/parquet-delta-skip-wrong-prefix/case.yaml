title: Skipping a delta-encoded string gives the next one the wrong prefix
engine: parquet
upstream: [PARQUET-623]
tags: [wrong-result, encoding, strings]
related: [parquet-delta-prefix-crosses-pages]
conf: {parquet.writer.version: v2, parquet.enable.dictionary: false}
fixtures: [parquet-column]
failing: {version: 1.8.1}
fixed: {version: 1.18.2}
symptom:
  rows: [[north-1], [north-3]]
expected:
  rows: [[north-1], [south-3]]
workarounds:
  version-1-writer: {conf: {parquet.writer.version: v1}}
