title: A shallow copy of a reused Avro record keeps its numbers and loses its strings
engine: avro
upstream:
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/file/DataFileStream.java
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/util/Utf8.java
tags: [wrong-result, object-reuse]
related: [hadoop-reducer-keeps-values]
failing: {version: 1.11.5}
fixed: {version: 1.11.5}
symptom:
  rows: [[1, Quito], [2, Quito], [3, Quito]]
expected:
  rows: [[1, Lima], [2, Oslo], [3, Quito]]
