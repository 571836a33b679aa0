title: A decimal too large for its fixed field is stored as a different number
engine: avro
upstream: [AVRO-2837]
tags: [wrong-result, decimals]
since: 1.8.0
failing: {version: 1.8.1}
fixed: {version: 1.12.2}
symptom:
  rows: [[44.64]]
expected:
  error: {class: org.apache.avro.AvroTypeException, message: Cannot encode decimal with precision 5 as max precision 4, frame: DecimalConversion.validate}
