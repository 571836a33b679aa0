title: A UDAF counts one value too many when a partition is empty
engine: hadoop
upstream:
  - https://github.com/aliyun/aliyun-odps-java-sdk/blob/5d4c2e9cdd2632abb179bcaf6f69b6d27ac60eed/odps-sdk/odps-sdk-commons/src/main/java/com/aliyun/odps/io/Writable.java
tags: [wrong-result, udaf, encoding]
related: [udaf-text-buffer-delimiters]
dependencies: ["com.aliyun.odps:odps-sdk-udf:0.52.2-public"]
fixtures: [odps-aggregators]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[3]]
expected:
  rows: [[2]]
controls:
  no-empty-partition: {data: no-empty-partition}
