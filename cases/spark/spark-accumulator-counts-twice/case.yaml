title: An accumulator in a filter counts each rejected row twice when a sort follows
engine: spark
upstream:
  - apache/spark#4022
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/Partitioner.scala
tags: [wrong-result, rdd-api]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [["[3,5,8]", 4]]
expected:
  rows: [["[3,5,8]", 2]]
