title: reduceByKey treats equal byte arrays as different keys
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/Partitioner.scala
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/rdd/PairRDDFunctions.scala
tags: [wrong-result, aggregates, rdd-api]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [["0x0A01", 1], ["0x0A01", 1], ["0x0B02", 1]]
expected:
  rows: [["0x0A01", 2], ["0x0B02", 1]]
