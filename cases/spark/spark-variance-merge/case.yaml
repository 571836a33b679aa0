title: A variance aggregator leaves out the spread between partitions when it merges them
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/sql/catalyst/src/main/scala/org/apache/spark/sql/catalyst/expressions/aggregate/CentralMomentAgg.scala
tags: [wrong-result, udaf, aggregates]
related: [hadoop-combiner-averages-averages]
conf: {spark.default.parallelism: 2}
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[1.0]]
expected:
  rows: [[26.0]]
controls:
  one-partition: {conf: {spark.default.parallelism: 1}}
