title: Decoding Avro with only the reader's schema swaps two fields that were reordered
engine: avro
upstream:
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/doc/content/en/docs/%2B%2Bversion%2B%2B/Specification/_index.md
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/lang/java/avro/src/main/java/org/apache/avro/generic/GenericDatumReader.java
tags: [wrong-result, schema-evolution]
failing: {version: 1.12.2}
fixed: {version: 1.12.2}
symptom:
  rows: [[payer, shop], [payee, customer]]
expected:
  rows: [[payer, customer], [payee, shop]]
