title: A UDAF fails in writeUTF once one partition's buffer passes 64 KB
engine: hadoop
upstream:
  - NICTA/scoobi#33
  - https://github.com/aliyun/aliyun-odps-java-sdk/blob/5d4c2e9cdd2632abb179bcaf6f69b6d27ac60eed/odps-sdk/odps-sdk-udf/src/main/java/com/aliyun/odps/udf/Aggregator.java
tags: [crash, udaf, encoding]
related: [udaf-text-buffer-delimiters]
dependencies: ["com.aliyun.odps:odps-sdk-udf:0.52.2-public"]
fixtures: [odps-aggregators]
clue:
  trigger: a buffer is written with writeUTF and exceeds 65,535 bytes
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  error: {class: java.io.UTFDataFormatException, message: too long, frame: StringSet.write}
expected:
  rows: [[5000]]
controls:
  two-splits: {conf: {mapreduce.input.fileinputformat.split.maxsize: 40000}}
