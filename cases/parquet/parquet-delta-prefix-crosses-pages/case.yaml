title: A delta-encoded string column cannot be read past its first page
engine: parquet
upstream: [PARQUET-246]
tags: [crash, encoding, strings]
related: [parquet-delta-skip-wrong-prefix]
conf: {parquet.writer.version: v2, parquet.enable.dictionary: false, parquet.page.size: 256}
fixtures: [parquet-column]
clue:
  trigger: Parquet 1.7.0 wrote a DELTA_BYTE_ARRAY column of several pages
failing: {version: 1.7.0}
fixed: {version: 1.18.2}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, frame: DeltaByteArrayReader.readBytes}
expected:
  rows: [[1000, invoice-1999]]
workarounds:
  version-1-writer: {conf: {parquet.writer.version: v1}}
