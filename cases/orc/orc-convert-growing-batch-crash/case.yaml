title: Reading arrays as another type crashes when a later batch has more elements
engine: orc
upstream: [ORC-1205]
tags: [crash, collections, casts]
related: [orc-convert-long-array-crash, orc-convert-empty-arrays-crash]
fixtures: [orc-column]
clue:
  trigger: arrays are read as another type, and a later batch has more elements than the first
  frames: [ConvertTreeReaderFactory]
failing: {version: 1.7.3}
fixed: {version: 2.3.1}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, frame: TreeReader.nextVector}
expected:
  rows: [[1025, 1500]]
workarounds:
  read-as-written: {script: Workaround.java}
