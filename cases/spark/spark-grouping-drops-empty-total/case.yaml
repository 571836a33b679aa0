title: Grouping over a global aggregate of no rows loses its one row
engine: spark
upstream: [SPARK-53155]
tags: [wrong-result, aggregates, optimizer]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[refunds]]
workarounds:
  exclude-rule:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.RemoveRedundantAggregates
