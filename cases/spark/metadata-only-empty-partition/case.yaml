title: max() of a partition column counts a partition that has no rows
engine: spark
upstream: [SPARK-26709]
tags: [wrong-result, optimizer, aggregates]
since: 2.0.1
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[77]]
expected:
  rows: [[null]]
workarounds:
  read-the-files:
    conf:
      spark.sql.optimizer.metadataOnly: false
