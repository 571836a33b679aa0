title: An ORC filter on a timestamp with microseconds drops the matching row
engine: spark
upstream: [SPARK-60436]
tags: [wrong-result, orc, pushdown]
related: [orc-decimal-pushdown]
since: 2.4.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[0]]
expected:
  rows: [[1]]
workarounds:
  no-pushdown:
    conf:
      spark.sql.orc.filterPushdown: false
