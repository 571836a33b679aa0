title: A UDAF whose initialize leaves a slot alone inherits the previous group's value
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/expressions/udaf.scala
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/execution/aggregate/SortBasedAggregationIterator.scala
tags: [wrong-result, udaf, object-reuse, nulls]
related: [udaf-buffer-reuse, spark-aggregator-shared-zero]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, null], [2, disk full], [3, disk full]]
expected:
  rows: [[1, null], [2, disk full], [3, null]]
