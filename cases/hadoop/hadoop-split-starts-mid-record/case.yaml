title: A record reader that starts at its split's first byte turns half a line into a record
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/InputFormat.java
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/lib/input/LineRecordReader.java
tags: [wrong-result, splits]
related: [parquet-split-size]
conf: {mapreduce.input.fileinputformat.split.maxsize: 12}
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[1100], [2200], [3375], [75], [4400]]
expected:
  rows: [[1100], [2200], [3375], [4400]]
controls:
  one-split: {conf: {mapreduce.input.fileinputformat.split.maxsize: 1024}}
