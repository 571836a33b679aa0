title: LIMIT is applied before percent_rank and changes its values
engine: spark
upstream: [SPARK-38614]
tags: [wrong-result, windows, optimizer]
related: [top-k-cuts-percent-rank]
since: 2.0.1
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[0, 0.0], [1, 1.0]]
expected:
  rows: [[0, 0.0], [1, 0.25]]
workarounds:
  no-limit-pushdown:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.LimitPushDownThroughWindow
