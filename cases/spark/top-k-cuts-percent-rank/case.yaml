title: A top-k filter on rank changes percent_rank in the same query
engine: spark
upstream: [SPARK-46941]
tags: [wrong-result, windows, optimizer]
related: [percent-rank-with-limit]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 0.0], [2, 0.5]]
expected:
  rows: [[1, 0.0], [2, 0.25]]
workarounds:
  no-group-limit:
    conf:
      spark.sql.optimizer.windowGroupLimitThreshold: -1
