title: The optimizer's shortcut for LIKE 'prefix%' ignores an escaped escape character
engine: spark
upstream: [SPARK-33677]
tags: [wrong-result, strings, optimizer]
related: [like-prefix-suffix-emoji]
since: 3.0.0
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[false]]
expected:
  rows: [[true]]
workarounds:
  no-like-simplification:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.LikeSimplification
