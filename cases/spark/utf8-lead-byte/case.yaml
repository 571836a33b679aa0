title: A character counter crashes on the bytes 0xFE and 0xFF, which its width table leaves out
engine: spark
upstream: [SPARK-23649]
tags: [crash, strings, encoding, founding]
related: [spark-length-invalid-utf8, utf8-padded-width-table]
ordered: true
clue:
  trigger: a width table is indexed by the lead byte 0xFE or 0xFF
failing: {version: 3.5.10}
fixed: {version: 3.5.10}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, message: "62", frame: CharacterCounter.width}
expected:
  rows: [[4], [6], [3], [5], [4]]
controls:
  clean-text: {data: clean}
