title: After a delete, a filter on a binary partition column misses the files that remain
engine: iceberg
upstream: ["apache/iceberg#15127"]
tags: [wrong-result, object-reuse, partitions]
related: [iceberg-delete-hits-colliding-partition, parquet-reused-buffer-corrupts-statistics]
fixtures: [iceberg-tables]
failing: {version: 1.9.2}
fixed: {version: 1.12.0}
symptom:
  rows: []
expected:
  rows: [[de]]
workarounds:
  string-partition: {script: Workaround.java}
