title: Decoding Text.getBytes() gives a short line the tail of a longer one before it
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/io/Text.java
tags: [wrong-result, object-reuse, encoding]
related: [hadoop-reducer-keeps-values]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[Düsseldorf], [Kölneldorf], [Fürthldorf]]
expected:
  rows: [[Düsseldorf], [Köln], [Fürth]]
controls:
  shortest-first: {data: shortest-first}
