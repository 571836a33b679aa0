title: A UDAF loses its maximum because merge keeps a reference into the partial buffer
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapred/Reducer.java
tags: [wrong-result, udaf, object-reuse]
related: [udaf-buffer-reuse]
dependencies: ["com.aliyun.odps:odps-sdk-udf:0.52.2-public"]
fixtures: [odps-aggregators]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[plum]]
expected:
  rows: [[pomegranate]]
controls:
  longest-last: {data: longest-last}
