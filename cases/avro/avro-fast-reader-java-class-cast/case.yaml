title: The generic reader crashes on a string that has a java-class property
engine: avro
upstream: [AVRO-4225]
tags: [crash, strings]
fixtures: [avro-bytes]
clue:
  trigger: the generic reader reads a string that has a java-class property
failing: {version: 1.12.1}
fixed: {version: 1.12.2}
symptom:
  error: {class: java.lang.ClassCastException, message: org.apache.avro.util.Utf8 cannot be cast to class java.lang.String, frame: getTransformingStringReader}
expected:
  rows: [["19.90"]]
workarounds:
  no-fast-reader: {script: Workaround.java}
