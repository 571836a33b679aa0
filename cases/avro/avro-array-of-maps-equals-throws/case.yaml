title: equals throws on a decoded array of maps
engine: avro
upstream: [AVRO-4139]
tags: [crash, collections]
related: [avro-records-with-different-maps-equal]
fixtures: [avro-bytes]
clue:
  trigger: equals() is called on a decoded array of maps
  frames: [AbstractArray.equals]
failing: {version: 1.12.0}
fixed: {version: 1.12.2}
symptom:
  error: {class: org.apache.avro.AvroRuntimeException, message: "Can't compare maps!", frame: GenericData.compare}
expected:
  rows: [[true]]
workarounds:
  copy-to-lists: {script: Workaround.java}
