title: A field of a from_json array is NULL when it is selected in another letter case
engine: spark
upstream: [SPARK-49743]
tags: [wrong-result, json, optimizer]
since: 2.4.0
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["[null]"]]
expected:
  rows: [["[6]"]]
workarounds:
  no-json-pruning:
    conf:
      spark.sql.optimizer.enableJsonExpressionOptimization: false
