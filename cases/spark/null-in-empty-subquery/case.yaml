title: NULL IN an empty subquery gives NULL instead of false
engine: spark
upstream: [SPARK-44550]
tags: [wrong-result, subqueries, nulls]
related: [full-join-not-in-null]
since: 3.4.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[null]]
expected:
  rows: [[false]]
workarounds:
  standard-behaviour:
    conf:
      spark.sql.legacy.nullInEmptyListBehavior: false
  test-for-rows:
    script: workaround.sql
