title: A UDAF's average is inverted because readFields reads two longs in the wrong order
engine: hadoop
upstream:
  - https://github.com/aliyun/aliyun-odps-java-sdk/blob/5d4c2e9cdd2632abb179bcaf6f69b6d27ac60eed/odps-sdk/odps-sdk-commons/src/main/java/com/aliyun/odps/io/Writable.java
tags: [wrong-result, udaf, encoding]
related: [udaf-buffer-reuse]
dependencies:
  - com.aliyun.odps:odps-sdk-udf:0.52.2-public
  - artifact: com.aliyun.odps:odps-udf-local:0.47.0-public
    exclude: ["io.netty:*", "org.apache.arrow:*", "org.antlr:*", "com.aliyun:*"]
fixtures: [odps-aggregators]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[0.25]]
expected:
  rows: [[4.0]]
controls:
  local-runner: {script: LocalRunner.java}
