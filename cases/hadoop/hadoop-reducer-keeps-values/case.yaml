title: A reducer that collects its values in a list ends up with one value, repeated
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapred/Reducer.java
tags: [wrong-result, object-reuse]
related: [udaf-buffer-reuse]
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[basket-1, "[tea, tea, tea]"], [basket-2, "[rice]"]]
expected:
  rows: [[basket-1, "[bread, milk, tea]"], [basket-2, "[rice]"]]
