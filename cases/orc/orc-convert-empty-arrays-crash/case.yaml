title: Reading arrays as another type crashes when the first batch has only empty ones
engine: orc
upstream: [ORC-2177]
tags: [crash, collections, casts]
related: [orc-convert-growing-batch-crash]
fixtures: [orc-column]
clue:
  trigger: arrays are read as another type, and the first batch has only empty ones
failing: {version: 2.3.0}
fixed: {version: 2.3.1}
symptom:
  error: {class: java.lang.ArrayIndexOutOfBoundsException, frame: StringGroupFromAnyIntegerTreeReader.setConvertVectorElement}
expected:
  rows: [[0], [0]]
workarounds:
  read-as-written: {script: Workaround.java}
