title: Selecting only the corrupt-record field of from_json hides records with a bad value
engine: spark
upstream: [SPARK-58707]
tags: [wrong-result, json, optimizer]
since: 3.0.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[0]]
expected:
  rows: [[1]]
workarounds:
  no-json-pruning: {conf: {spark.sql.optimizer.enableJsonExpressionOptimization: false}}
