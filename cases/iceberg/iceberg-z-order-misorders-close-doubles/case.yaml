title: The Z-order key of a double sorts nearby values out of order
engine: iceberg
upstream: ["apache/iceberg#17071"]
tags: [wrong-result, numbers, encoding]
since: 0.14.0
ordered: true
failing: {version: 1.11.0}
fixed: {version: 1.12.0}
symptom:
  rows: [[47.37682], [47.37683], [47.37681], [47.37684]]
expected:
  rows: [[47.37681], [47.37682], [47.37683], [47.37684]]
workarounds:
  scale-to-long: {script: Workaround.java}
