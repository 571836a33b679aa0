title: Strings in an uncompressed Parquet v2 file are read from the wrong bytes
engine: spark
upstream: ["https://github.com/apache/parquet-format/blob/master/Encodings.md"]
tags: [wrong-result, cross-release, parquet]
since: 3.3.0
prepare: {version: 3.5.10, script: write.sql}
failing: {version: 4.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[2, bourme], [3, adowqu]]
expected:
  rows: [[2, meadow], [3, quarry]]
workarounds:
  no-vectored-io: {conf: {parquet.hadoop.vectored.io.enabled: false}}
  row-reader: {conf: {spark.sql.parquet.enableVectorizedReader: false}}
