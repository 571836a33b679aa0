title: An aggregate on the left of IN (subquery) in the select list fails with an internal error
engine: spark
upstream: [SPARK-50091]
tags: [crash, subqueries, aggregates]
since: 3.4.0
clue:
  trigger: an aggregate is the left operand of IN (subquery) in the select list
  frames: [AggregateExpression.doGenCode, codegenExistence]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: org.apache.spark.SparkException
    message: Cannot generate code for expression
    frame: SparkException$.internalError
expected:
  rows: [[true]]
workarounds:
  join-the-total:
    script: workaround.sql
