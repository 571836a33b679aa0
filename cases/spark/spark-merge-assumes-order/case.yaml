title: A latest-value aggregate returns an old value because its merge trusts the order of partitions
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/api/java/JavaPairRDD.scala
tags: [wrong-result, aggregates, rdd-api]
conf: {spark.default.parallelism: 2}
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[parcel-7, in transit]]
expected:
  rows: [[parcel-7, delivered]]
controls:
  one-partition: {conf: {spark.default.parallelism: 1}}
