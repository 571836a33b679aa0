title: A decimal filter pushed into ORC drops matching rows
engine: spark
upstream: [SPARK-27160]
tags: [wrong-result, orc, pushdown]
related: [orc-timestamp-submillisecond]
since: 2.3.0
conf:
  spark.sql.orc.impl: native
  spark.sql.orc.filterPushdown: true
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[0.30]]
workarounds:
  no-pushdown:
    conf:
      spark.sql.orc.filterPushdown: false
