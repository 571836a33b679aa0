title: A transaction that is retried commits without the file it appended
engine: iceberg
upstream: ["apache/iceberg#9230"]
tags: [data-loss, transactions]
conf: {commit.manifest.min-count-to-merge: 2}
fixtures: [iceberg-tables]
failing: {version: 1.4.0}
fixed: {version: 1.12.0}
symptom:
  rows: [[history], [rival]]
expected:
  rows: [[history], [mine], [rival]]
workarounds:
  no-manifest-merge: {conf: {commit.manifest-merge.enabled: false}}
