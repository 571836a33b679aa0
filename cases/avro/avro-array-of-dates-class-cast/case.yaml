title: An array of dates cannot be read with the date conversion on
engine: avro
upstream: [AVRO-4039]
tags: [crash, collections, datetime]
related: [avro-double-array-rounded-to-float]
since: 1.9.0
fixtures: [avro-bytes]
clue:
  trigger: an array of dates is read with the date conversion
failing: {version: 1.12.0}
fixed: {version: 1.12.2}
symptom:
  error: {class: java.lang.ClassCastException, message: java.time.LocalDate cannot be cast to class java.lang.Integer, frame: IntArray.add}
expected:
  rows: [[2024-02-29]]
workarounds:
  supply-the-list: {script: Workaround.java}
