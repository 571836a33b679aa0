title: A UDF that is not marked nondeterministic returns rows that fail the filter on its result
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/expressions/UserDefinedFunction.scala
tags: [wrong-result, optimizer, dataset-api]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[2, 3], [3, 5], [4, 7]]
expected:
  rows: [[2, 2], [4, 4]]
