title: A record reader loses the line that starts exactly on a split's edge
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/lib/input/LineRecordReader.java
tags: [data-loss, splits]
related: [hadoop-split-starts-mid-record]
conf: {mapreduce.input.fileinputformat.split.maxsize: 10}
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[1100], [2200], [4400]]
expected:
  rows: [[1100], [2200], [3375], [4400]]
controls:
  edge-inside-a-line: {conf: {mapreduce.input.fileinputformat.split.maxsize: 12}}
