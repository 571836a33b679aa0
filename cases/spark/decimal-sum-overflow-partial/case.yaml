title: A decimal sum that overflows returns part of the total
engine: spark
upstream: [SPARK-28067]
tags: [wrong-result, decimals, aggregates]
since: 2.0.1
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[60000000000000000000.000000000000000000]]
expected:
  - rows: [[null]]
  - error:
      class: org.apache.spark.SparkArithmeticException
      message: NUMERIC_VALUE_OUT_OF_RANGE
      frame: DataTypeErrors$.numericValueOutOfRange
  - error:
      class: org.apache.spark.SparkArithmeticException
      message: Overflow in sum of decimals
workarounds:
  sum-with-headroom:
    script: workaround.sql
