title: Expiring one snapshot by id deletes a file that an older snapshot still needs
engine: iceberg
upstream: ["apache/iceberg#10983"]
tags: [data-loss, snapshots]
related: [iceberg-expire-deletes-file-of-dropped-branch]
fixtures: [iceberg-tables]
failing: {version: 1.6.1}
fixed: {version: 1.12.0}
symptom:
  rows: [[january, false]]
expected:
  rows: [[january, true]]
workarounds:
  keep-files: {script: Workaround.java}
