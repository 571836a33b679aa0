title: A timestamp-nanos value before 1970 moves forward by 999 milliseconds
engine: avro
upstream: [AVRO-4269]
tags: [wrong-result, datetime]
since: 1.12.0
failing: {version: 1.12.1}
fixed: {version: 1.12.2}
symptom:
  rows: [["1969-07-20T20:17:41.249Z"]]
expected:
  rows: [["1969-07-20T20:17:40.250Z"]]
workarounds:
  convert-by-hand: {script: Workaround.java}
