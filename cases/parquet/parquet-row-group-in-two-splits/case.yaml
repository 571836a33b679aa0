title: A Parquet reader that takes every row group overlapping its split reads some groups twice
engine: parquet
upstream:
  - https://github.com/apache/parquet-java/blob/apache-parquet-1.10.0/parquet-hadoop/src/main/java/org/apache/parquet/format/converter/ParquetMetadataConverter.java
tags: [wrong-result, parquet, splits]
related: [parquet-split-size, hadoop-split-starts-mid-record]
conf: {mapreduce.input.fileinputformat.split.maxsize: 7000}
failing: {version: 1.18.2}
fixed: {version: 1.18.2}
symptom:
  rows: [[2000]]
expected:
  rows: [[1500]]
controls:
  one-split: {conf: {mapreduce.input.fileinputformat.split.maxsize: 1048576}}
