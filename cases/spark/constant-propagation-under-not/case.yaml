title: Constant propagation under NOT turns an unknown condition into true
engine: spark
upstream: [SPARK-30447]
tags: [wrong-result, optimizer, nulls]
related: [excluded-middle-with-null]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1]]
expected:
  rows: [[0]]
workarounds:
  no-constant-propagation:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.ConstantPropagation
  distribute-the-not:
    script: workaround.sql
