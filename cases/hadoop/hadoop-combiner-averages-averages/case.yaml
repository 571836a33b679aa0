title: An averaging reducer used as a combiner gives the average of the splits' averages
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapred/JobConf.java
tags: [wrong-result, aggregates]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[checkout, 60.0]]
expected:
  rows: [[checkout, 40.0]]
controls:
  one-file: {data: one-file}
