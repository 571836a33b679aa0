title: A join on a negated null-safe comparison matches NULL keys
engine: spark
upstream: [SPARK-58384]
tags: [wrong-result, joins, nulls]
since: 2.0.1
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[10, 20], [null, 20]]
expected:
  rows: [[10, 20]]
workarounds:
  exclude-rule:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.OptimizeJoinCondition
