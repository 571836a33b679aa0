title: A delete also removes a partition whose value has the same hash as one that matches
engine: iceberg
upstream: ["apache/iceberg#6680"]
tags: [data-loss, object-reuse, partitions]
related: [iceberg-binary-partition-lost-after-delete]
fixtures: [iceberg-tables]
failing: {version: 1.1.0}
fixed: {version: 1.12.0}
symptom:
  rows: []
expected:
  rows: [[large-account]]
controls:
  different-hashes: {script: Control.java}
workarounds:
  delete-by-path: {script: Workaround.java}
