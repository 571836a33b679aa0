title: A UDAF counts some strings twice because readFields does not empty its buffer
engine: hadoop
upstream:
  - https://www.alibabacloud.com/help/en/maxcompute/user-guide/java-udafs
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapred/Reducer.java
tags: [wrong-result, udaf, object-reuse, founding]
related: [udaf-text-buffer-delimiters, udaf-empty-partition, udaf-null-argument, udaf-buffer-over-64k]
dependencies:
  - com.aliyun.odps:odps-sdk-udf:0.52.2-public
  - artifact: com.aliyun.odps:odps-udf-local:0.47.0-public
    exclude: ["io.netty:*", "org.apache.arrow:*", "org.antlr:*", "com.aliyun:*"]
fixtures: [odps-aggregators]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [["a:3,b:1,c:4"]]
expected:
  rows: [["a:3,b:1,c:2"]]
controls:
  one-partition: {data: one-partition}
  local-runner: {script: LocalRunner.java}
