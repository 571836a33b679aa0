title: Skipping the header in mapPartitions drops a row from every later split
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/SparkContext.scala
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/InputFormat.java
tags: [data-loss, splits, csv, rdd-api]
related: [hadoop-split-edge-drops-record]
conf: {spark.default.parallelism: 2}
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[10], [20], [40], [50]]
expected:
  rows: [[10], [20], [30], [40], [50]]
controls:
  one-split: {conf: {spark.default.parallelism: 1}}
