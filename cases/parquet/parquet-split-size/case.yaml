title: A sound Parquet file is rejected when a split's length is passed as the file's size
engine: parquet
upstream: ["prestodb/presto#14355"]
tags: [crash, parquet, splits, founding]
related: [presto-split-length-as-file-size, presto-hudi-split-length]
conf: {mapreduce.input.fileinputformat.split.maxsize: 4096}
clue:
  trigger: the file is valid (it ends in PAR1), and the reader is given a split's length as its size
  ambiguous: true
failing: {version: 1.10.0}
fixed: {version: 1.10.0}
symptom:
  error:
    class: java.lang.RuntimeException
    message: is not a Parquet file. expected magic number at tail
    frame: ParquetFileReader.readFooter
expected:
  rows: [[1500, 1125750]]
controls:
  one-split: {conf: {mapreduce.input.fileinputformat.split.maxsize: 1048576}}
