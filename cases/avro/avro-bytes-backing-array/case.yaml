title: ByteBuffer.array() on an Avro bytes field includes the end of an earlier value
engine: avro
upstream:
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/io/Decoder.java
tags: [wrong-result, object-reuse]
related: [hadoop-text-stale-bytes, avro-shallow-copy-of-reused-record]
failing: {version: 1.12.2}
fixed: {version: 1.12.2}
symptom:
  rows: [["0x01020304"], ["0x09020304"]]
expected:
  rows: [["0x01020304"], ["0x09"]]
