title: A whole-file input format that does not override isSplitable reads a large file once for each split
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java/org/apache/hadoop/mapreduce/lib/input/FileInputFormat.java
tags: [wrong-result, splits]
related: [parquet-split-size]
conf: {mapreduce.input.fileinputformat.split.maxsize: 16}
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[large.json, 2], [large.json, 2], [large.json, 2], [small.json, 1]]
expected:
  rows: [[large.json, 2], [small.json, 1]]
controls:
  one-split: {conf: {mapreduce.input.fileinputformat.split.maxsize: 1024}}
