title: A three-element sequence fails with an internal error when its span exceeds BIGINT
engine: spark
upstream: [SPARK-58821]
tags: [crash, collections, numbers]
since: 2.4.0
clue:
  trigger: the span of a sequence() exceeds BIGINT
  with: Unreachable code reached
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  - error:
      class: org.apache.spark.SparkException
      message: Unreachable code reached
      frame: SparkException$.internalError
  # The backport to 3.3.4 reaches the same line, and reports it in that line's older style.
  - error:
      class: java.lang.RuntimeException
      message: Unreachable code reached
      frame: QueryExecutionErrors$.unreachableError
expected:
  rows: [["[-6000000000000000000,0,6000000000000000000]"]]
workarounds:
  scale-afterwards:
    script: workaround.sql
