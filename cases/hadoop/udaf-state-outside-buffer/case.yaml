title: A UDAF forgets what iterate stored in a field, because terminate runs on another instance
engine: hadoop
upstream:
  - https://www.alibabacloud.com/help/en/maxcompute/user-guide/java-udafs
tags: [wrong-result, udaf]
related: [udaf-buffer-reuse]
dependencies:
  - com.aliyun.odps:odps-sdk-udf:0.52.2-public
  - artifact: com.aliyun.odps:odps-udf-local:0.47.0-public
    exclude: ["io.netty:*", "org.apache.arrow:*", "org.antlr:*", "com.aliyun:*"]
fixtures: [odps-aggregators]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[42 units]]
expected:
  rows: [[42 kg]]
controls:
  local-runner: {script: LocalRunner.java}
