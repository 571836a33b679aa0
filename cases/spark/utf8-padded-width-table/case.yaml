title: Padding a UTF-8 width table stops its crash, but the byte 0xFC still swallows five characters
engine: spark
upstream: [SPARK-23649]
tags: [wrong-result, strings, encoding]
related: [utf8-lead-byte]
ordered: true
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  rows: [[4], [3], [2]]
expected:
  rows: [[4], [3], [6]]
controls:
  all-utf8: {data: all-utf8}
