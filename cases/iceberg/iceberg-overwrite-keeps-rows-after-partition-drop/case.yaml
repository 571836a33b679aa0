title: A dynamic overwrite keeps the old rows once the last partition field is dropped
engine: iceberg
upstream: ["apache/iceberg#14186"]
tags: [wrong-result, partitions]
since: 0.11.0
conf: {format-version: 1}
fixtures: [iceberg-tables]
failing: {version: 1.9.2}
fixed: {version: 1.12.0}
symptom:
  rows: [[old-load], [new-load]]
expected:
  rows: [[new-load]]
controls:
  format-version-2: {conf: {format-version: 2}}
workarounds:
  overwrite-everything: {script: Workaround.java}
