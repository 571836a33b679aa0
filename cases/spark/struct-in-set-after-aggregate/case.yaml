title: A long IN list of structs never matches an aggregated struct
engine: spark
upstream: [SPARK-21228]
tags: [wrong-result, collections, optimizer]
related: [struct-equality-codegen, long-in-list-nan]
since: 2.0.1
failing: {version: 2.2.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[5]]
workarounds:
  keep-the-list:
    conf:
      spark.sql.optimizer.inSetConversionThreshold: 100
  compare-the-fields:
    script: workaround.sql
