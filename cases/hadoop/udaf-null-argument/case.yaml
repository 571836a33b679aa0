title: A UDAF throws on NULL, which arrives as a null reference and not as an empty Text
engine: hadoop
upstream:
  - https://github.com/aliyun/aliyun-odps-java-sdk/blob/5d4c2e9cdd2632abb179bcaf6f69b6d27ac60eed/odps-sdk/odps-sdk-udf/src/main/java/com/aliyun/odps/udf/Aggregator.java
tags: [crash, udaf, nulls]
related: [udaf-buffer-reuse]
dependencies: ["com.aliyun.odps:odps-sdk-udf:0.52.2-public"]
fixtures: [odps-aggregators]
clue:
  trigger: the aggregate's input holds a NULL
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  error: {class: java.lang.NullPointerException, frame: TotalBytes.iterate}
expected:
  rows: [[8]]
controls:
  empty-string: {data: empty-string}
