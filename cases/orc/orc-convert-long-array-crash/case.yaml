title: Reading an array of more than 1,024 elements as another type crashes
engine: orc
upstream: [ORC-672]
tags: [crash, collections, casts]
related: [orc-convert-growing-batch-crash]
fixtures: [orc-column]
clue:
  trigger: arrays are read as another type, and a batch has more than 1,024 elements
  frames: [ConvertTreeReaderFactory]
failing: {version: 1.6.3}
fixed: {version: 2.3.1}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, frame: TreeReader.nextVector}
expected:
  rows: [[1500]]
workarounds:
  read-as-written: {script: Workaround.java}
