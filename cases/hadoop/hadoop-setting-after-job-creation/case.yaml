title: A setting made after Job.getInstance never reaches the tasks
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/Job.java
tags: [wrong-result, configuration]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[order-1, 40], [order-2, 250], [order-3, 99]]
expected:
  rows: [[order-2, 250]]
