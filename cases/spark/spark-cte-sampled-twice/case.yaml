title: A random filter on a shared CTE is applied twice, so a 10% sample holds 2%
engine: spark
upstream: [SPARK-59434]
tags: [wrong-result, optimizer]
since: 2.0.1
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[control, 2], [trial, 2]]
expected:
  rows: [[control, 10], [trial, 10]]
workarounds:
  exclude-rule:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.PushdownPredicatesAndPruneColumnsForCTEDef
