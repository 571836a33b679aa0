title: conv() to signed base 2 overruns its buffer on the smallest BIGINT
engine: spark
upstream: [SPARK-44973]
tags: [crash, numbers, strings]
clue:
  trigger: conv() converts -9223372036854775808 to base -2
  with: '-1'
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: java.lang.ArrayIndexOutOfBoundsException
    frame: NumberConverter$.convert
expected:
  rows: [[65]]
workarounds:
  add-the-sign-yourself:
    script: workaround.sql
