title: Expiring by age deletes a file that a retained snapshot outside main still needs
engine: iceberg
upstream: ["apache/iceberg#13614"]
tags: [data-loss, snapshots]
related: [iceberg-expire-by-id-deletes-needed-file]
since: 1.1.0
fixtures: [iceberg-tables]
failing: {version: 1.9.2}
fixed: {version: 1.12.0}
symptom:
  rows: [[january, false], [correction, true]]
expected:
  rows: [[january, true], [correction, true]]
workarounds:
  keep-a-tag: {script: Workaround.java}
