title: IS NULL finds nothing for a required field of an optional struct
engine: iceberg
upstream: ["apache/iceberg#13804", "apache/iceberg#14270"]
tags: [wrong-result, nulls, pushdown]
since: 0.11.0
fixtures: [iceberg-tables]
failing: {version: 1.9.2}
fixed: {version: 1.12.0}
symptom:
  rows: []
expected:
  rows: [[no-addresses]]
workarounds:
  test-the-struct: {script: Workaround.java}
