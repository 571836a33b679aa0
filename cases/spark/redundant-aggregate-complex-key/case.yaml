title: Merging two GROUP BYs on computed keys fails with "Couldn't find" a column
engine: spark
upstream: [SPARK-44846]
tags: [crash, aggregates, optimizer]
clue:
  trigger: a GROUP BY on a computed key reads from a GROUP BY that only removes duplicates
  ambiguous: true
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: java.lang.IllegalStateException
    message: "Couldn't find"
    frame: BindReferences$$anonfun$bindReference$1.applyOrElse
expected:
  rows: [[0], [10]]
workarounds:
  keep-both-aggregates:
    conf:
      spark.sql.optimizer.excludedRules: org.apache.spark.sql.catalyst.optimizer.RemoveRedundantAggregates
