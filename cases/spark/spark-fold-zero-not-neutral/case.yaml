title: A starting value passed to fold is added once for each partition, and once more
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/rdd/RDD.scala
tags: [wrong-result, aggregates, rdd-api]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[3100]]
expected:
  rows: [[1100]]
