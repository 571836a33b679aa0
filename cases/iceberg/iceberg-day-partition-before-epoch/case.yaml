title: day() puts a timestamp before 1970 in the next day's partition
engine: iceberg
upstream: ["apache/iceberg#1981"]
tags: [wrong-result, datetime, partitions]
related: [iceberg-emoji-wrong-bucket]
failing: {version: 0.10.0}
fixed: {version: 1.12.0}
symptom:
  rows: [[at_day=1970-01-01]]
expected:
  rows: [[at_day=1969-12-31]]
