title: An Avro message is empty because the stream was closed and its encoder never flushed
engine: avro
upstream:
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/io/EncoderFactory.java
tags: [data-loss, writers]
related: [hadoop-multiple-outputs-not-closed]
failing: {version: 1.12.2}
fixed: {version: 1.12.2}
symptom:
  rows: [["0x"]]
expected:
  rows: [["0x0E06746561"]]
