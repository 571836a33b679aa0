title: PIVOT on an array column throws NullPointerException when the column is NULL
engine: spark
upstream: [SPARK-55483]
tags: [crash, aggregates, nulls]
related: [pivot-duplicate-values]
since: 2.4.0
clue:
  trigger: the pivot column is an array and holds a NULL
  frames: [PivotFirst]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  - error:
      class: java.lang.NullPointerException
      frame: PhysicalArrayType$$anon$1.compare
  - error:
      class: java.lang.NullPointerException
      frame: ArrayType$$anon$1.compare
  - error:
      class: java.lang.NullPointerException
      frame: PhysicalArrayType$$anon$2.compare
expected:
  rows: [[1, 10]]
workarounds:
  conditional-sum:
    script: workaround.sql
