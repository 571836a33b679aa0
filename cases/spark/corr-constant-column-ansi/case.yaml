title: corr() of a constant column throws a division by zero in ANSI mode
engine: spark
upstream: [SPARK-58213]
tags: [crash, aggregates, numbers]
related: [regr-r2-constant-side]
conf:
  spark.sql.ansi.enabled: true
clue:
  trigger: corr() gets a column that is constant within a group
  function: corr
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  - error:
      class: org.apache.spark.SparkArithmeticException
      message: by zero
      frame: QueryExecutionErrors$.divideByZeroError
  # 3.1 throws the same error straight from generated code.
  - error:
      class: java.lang.ArithmeticException
      message: divide by zero
      frame: GeneratedIteratorForCodegenStage2.processNext
expected:
  rows: [[null]]
workarounds:
  ansi-off:
    conf:
      spark.sql.ansi.enabled: false
  guard-the-divisor:
    script: workaround.sql
