title: A secondary sort without its own partitioner splits a group between reducers
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/Reducer.java
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/lib/partition/HashPartitioner.java
tags: [wrong-result, aggregates]
conf: {mapreduce.job.reduces: 2}
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[u1, home], [u1, search]]
expected:
  rows: [[u1, home]]
controls:
  one-reducer: {conf: {mapreduce.job.reduces: 1}}
