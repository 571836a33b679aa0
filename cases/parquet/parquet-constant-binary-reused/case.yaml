title: A reused byte array passed to Parquet as constant overwrites the column's dictionary
engine: parquet
upstream:
  - PARQUET-251
  - https://github.com/apache/parquet-java/blob/a3a1de153679515e29c0dcf92085b0ad584b72a8/parquet-column/src/main/java/org/apache/parquet/io/api/Binary.java
tags: [wrong-result, parquet, object-reuse]
related: [hadoop-text-stale-bytes]
conf: {parquet.enable.dictionary: true}
failing: {version: 1.18.2}
fixed: {version: 1.18.2}
symptom:
  rows: [[JPY], [JPY], [JPY]]
expected:
  rows: [[EUR], [USD], [JPY]]
controls:
  no-dictionary: {conf: {parquet.enable.dictionary: false}}
