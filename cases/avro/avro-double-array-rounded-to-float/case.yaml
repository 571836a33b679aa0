title: Doubles in an array are rounded to float precision when read
engine: avro
upstream: ["apache/avro#3285"]
tags: [wrong-result, numbers, collections]
related: [avro-array-of-dates-class-cast]
ordered: true
fixtures: [avro-bytes]
failing: {version: 1.12.0}
fixed: {version: 1.12.2}
symptom:
  rows: [[47.37688446044922], [8.541693687438965]]
expected:
  rows: [[47.376886], [8.541694]]
workarounds:
  supply-the-list: {script: Workaround.java}
