title: Filtering position deletes out of the entries table hides equality deletes too
engine: iceberg
upstream: ["apache/iceberg#17440"]
tags: [wrong-result, pushdown]
since: 0.13.0
conf: {format-version: 2}
fixtures: [iceberg-tables]
failing: {version: 1.11.0}
fixed: {version: 1.12.0}
symptom:
  rows: [[0]]
expected:
  rows: [[0], [2]]
workarounds:
  no-pushdown: {script: Workaround.java}
