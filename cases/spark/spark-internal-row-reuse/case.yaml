title: Collecting queryExecution.toRdd without copying gives the last row over and over
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/execution/QueryExecution.scala
tags: [wrong-result, object-reuse, dataset-api]
related: [spark-cached-writables]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[30], [30], [30]]
expected:
  rows: [[10], [20], [30]]
