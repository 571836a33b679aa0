title: An ORC filter misses a timestamp whose nanoseconds Spark itself cuts off
engine: spark
upstream: [SPARK-60449]
tags: [wrong-result, cross-release, orc]
since: 2.4.0
prepare: {engine: orc, version: 1.9.9, script: Write.java}
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: []
expected:
  rows: [["2024-05-06 07:08:09.25"]]
workarounds:
  no-pushdown: {conf: {spark.sql.orc.filterPushdown: false}}
