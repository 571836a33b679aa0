title: MAX answered from file metadata ignores NaN
engine: iceberg
upstream: ["apache/iceberg#15070"]
tags: [wrong-result, aggregates, statistics]
related: [parquet-leading-nan-skips-row-group]
since: 1.2.0
fixtures: [iceberg-tables]
failing: {version: 1.9.2}
fixed: {version: 1.12.0}
symptom:
  rows: [[21.0]]
expected:
  - rows: [[null]]
  - rows: [[NaN]]
