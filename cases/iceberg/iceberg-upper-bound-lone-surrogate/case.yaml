title: Truncating an upper bound makes a string that cannot be encoded
engine: iceberg
upstream: ["apache/iceberg#11161"]
tags: [crash, strings, statistics]
clue:
  trigger: the data is valid Unicode, and a string's truncated upper bound ends in U+D7FF
  ambiguous: true
failing: {version: 1.6.1}
fixed: {version: 1.12.0}
symptom:
  error: {class: java.nio.charset.MalformedInputException, message: Input length = 1, frame: Conversions.toByteBuffer}
expected:
  rows: [["0x6964EE8080"]]
