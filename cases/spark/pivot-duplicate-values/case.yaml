title: A PIVOT that lists one value twice loses totals, other values' too
engine: spark
upstream: [SPARK-58959]
tags: [wrong-result, aggregates]
related: [pivot-null-array-key]
since: 2.4.0
clue:
  trigger: a PIVOT lists one value twice
  function: pivot
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  - rows: [[1, null, 10, null]]
  - error:
      class: org.apache.spark.SparkArrayIndexOutOfBoundsException
      message: The index 2 is out of bounds
      frame: QueryExecutionErrors$.invalidArrayIndexError
expected:
  rows: [[1, 10, 10, 20]]
workarounds:
  list-each-value-once:
    script: workaround.sql
