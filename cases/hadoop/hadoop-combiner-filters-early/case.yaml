title: A reducer with a threshold, used as a combiner, drops keys that pass it only in total
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapred/JobConf.java
tags: [data-loss, aggregates]
related: [hadoop-combiner-averages-averages]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[card-1, 150]]
expected:
  rows: [[card-1, 180], [card-2, 130]]
controls:
  one-file: {data: one-file}
