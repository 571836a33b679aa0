title: Caching an RDD read from a SequenceFile turns every row into the last one
engine: spark
upstream:
  - https://github.com/apache/spark/blob/v3.5.1/core/src/main/scala/org/apache/spark/api/java/JavaSparkContext.scala
tags: [wrong-result, object-reuse, caching, rdd-api]
related: [hadoop-reducer-keeps-values]
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[Quito], [Quito], [Quito]]
expected:
  rows: [[Lima], [Oslo], [Quito]]
