title: A byte array is rejected as the default of a bytes field
engine: avro
upstream: ["apache/avro#3584"]
tags: [crash, encoding]
since: 1.8.0
clue:
  trigger: a bytes field gets a byte array as its default
  with: '" not a "bytes"'
  names: [marker]
failing: {version: 1.12.1}
fixed: {version: 1.12.2}
symptom:
  error: {class: org.apache.avro.AvroTypeException, message: Invalid default for field marker, frame: Schema.validateDefault}
expected:
  rows: [["0x0A0B0C"]]
workarounds:
  default-as-string: {script: Workaround.java}
