title: A BYTE_STREAM_SPLIT page that holds a null cannot be read
engine: parquet
upstream: [PARQUET-2241]
tags: [crash, encoding, nulls]
since: 1.12.0
clue:
  trigger: a BYTE_STREAM_SPLIT column holds a null
failing: {version: 1.12.3}
fixed: {version: 1.18.2}
symptom:
  error: {class: org.apache.parquet.io.ParquetDecodingException, message: Stream does not contain enough data, frame: ByteStreamSplitValuesReader.initFromPage}
expected:
  rows: [[18.5], [null], [21.0]]
workarounds:
  plain-encoding: {script: Workaround.java}
