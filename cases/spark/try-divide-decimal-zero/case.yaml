title: try_divide by a decimal zero throws in ANSI mode
engine: spark
upstream: [SPARK-48016]
tags: [crash, decimals]
since: 3.2.0
conf:
  spark.sql.ansi.enabled: true
clue:
  trigger: try_divide() divides an integer literal by a decimal zero
  function: try_divide
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: org.apache.spark.SparkArithmeticException
    message: DIVIDE_BY_ZERO
    frame: QueryExecutionErrors$.divideByZeroError
expected:
  rows: [[null]]
workarounds:
  ansi-off:
    conf:
      spark.sql.ansi.enabled: false
  nullif:
    script: workaround.sql
