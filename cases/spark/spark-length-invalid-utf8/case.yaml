title: length() crashes on a string that holds the byte 0xFE
engine: spark
upstream: [SPARK-23649]
tags: [crash, strings, encoding, founding]
related: [utf8-lead-byte]
clue:
  trigger: a string holds the byte 0xFE or 0xFF
failing: {version: 2.1.0}
fixed: {version: 2.2.2}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, message: "62", frame: UTF8String.numBytesForFirstByte}
expected:
  rows: [[3]]
controls:
  clean-text: {data: clean}
workarounds:
  replace-invalid-bytes: {script: workaround.sql}
