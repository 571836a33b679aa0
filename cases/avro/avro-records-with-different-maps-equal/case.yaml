title: A record equals another whose map has more entries
engine: avro
upstream: [AVRO-3789]
tags: [wrong-result, collections]
related: [avro-array-of-maps-equals-throws]
failing: {version: 1.11.2}
fixed: {version: 1.12.2}
symptom:
  rows: [[true, false]]
expected:
  rows: [[false, false]]
workarounds:
  compare-the-maps: {script: Workaround.java}
