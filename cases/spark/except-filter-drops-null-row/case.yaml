title: EXCEPT loses the rows for which the right side's filter is NULL
engine: spark
upstream: [SPARK-26366]
tags: [wrong-result, optimizer, nulls]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[3, blue]]
expected:
  rows: [[2, null], [3, blue]]
workarounds:
  keep-the-anti-join:
    conf:
      spark.sql.optimizer.replaceExceptWithFilter: false
