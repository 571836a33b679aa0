title: A string with an emoji goes to the wrong bucket
engine: iceberg
upstream: ["apache/iceberg#2849"]
tags: [wrong-result, strings, partitions]
related: [iceberg-day-partition-before-epoch]
failing: {version: 0.11.1}
fixed: {version: 1.12.0}
symptom:
  rows: [[tag_bucket=50]]
expected:
  rows: [[tag_bucket=21]]
workarounds:
  bucket-the-bytes: {script: Workaround.java}
