title: Merging manifests copies one data file's split offsets to the others
engine: iceberg
upstream: ["apache/iceberg#8834"]
tags: [wrong-result, object-reuse, splits]
related: [iceberg-binary-partition-lost-after-delete]
since: 0.13.0
conf: {commit.manifest.min-count-to-merge: 2}
fixtures: [iceberg-tables]
failing: {version: 1.4.0}
fixed: {version: 1.12.0}
symptom:
  rows: [[monday, "[4,300]"], [tuesday, "[4,300]"], [wednesday, "[4,700]"]]
expected:
  rows: [[monday, "[4,300]"], [tuesday, "[4,500]"], [wednesday, "[4,700]"]]
workarounds:
  no-manifest-merge: {conf: {commit.manifest-merge.enabled: false}}
