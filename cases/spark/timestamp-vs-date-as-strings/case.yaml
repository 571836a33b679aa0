title: A timestamp at midnight compares as later than its own date
engine: spark
upstream: [SPARK-23549]
tags: [wrong-result, datetime, casts]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[false]]
expected:
  rows: [[true]]
workarounds:
  cast-the-date:
    script: workaround.sql
