title: Comparing two structs crashes whole-stage code generation
engine: spark
upstream: [SPARK-19512]
tags: [crash, codegen, collections]
clue:
  trigger: the query compares two structs
  frames: [genComparisons]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: java.lang.IndexOutOfBoundsException
    frame: BoundReference.doGenCode
expected:
  rows: [[1]]
workarounds:
  no-whole-stage-codegen:
    conf:
      spark.sql.codegen.wholeStage: false
