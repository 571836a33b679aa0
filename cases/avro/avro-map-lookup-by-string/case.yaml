title: Looking up a String in a map that Avro has read finds nothing
engine: avro
upstream:
  - apache/druid#7258
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/generic/GenericDatumReader.java
tags: [wrong-result, strings, collections]
failing: {version: 1.12.2}
fixed: {version: 1.12.2}
symptom:
  rows: [[null]]
expected:
  rows: [[3]]
