title: Rows written through MultipleOutputs are lost when the task does not close it
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/lib/output/MultipleOutputs.java
tags: [data-loss, writers]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[accepted, 12], [accepted, 30]]
expected:
  rows: [[accepted, 12], [accepted, 30], [rejected, n/a]]
