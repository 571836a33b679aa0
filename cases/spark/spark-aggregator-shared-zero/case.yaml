title: An Aggregator whose zero() returns one mutable object gives every group all groups' values
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/expressions/Aggregator.scala
  - https://github.com/apache/spark/blob/v3.5.1/sql/core/src/main/scala/org/apache/spark/sql/execution/aggregate/udaf.scala
tags: [wrong-result, udaf, object-reuse]
related: [udaf-buffer-reuse]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, "[blue, green, red]"], [2, "[blue, green, red]"]]
expected:
  rows: [[1, "[blue, red]"], [2, "[green]"]]
