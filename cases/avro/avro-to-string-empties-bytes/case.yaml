title: Logging a record empties its bytes field
engine: avro
upstream: [AVRO-1799]
tags: [data-loss, object-reuse]
related: [avro-decimal-conversion-empties-bytes]
fixtures: [avro-bytes]
failing: {version: 1.8.0}
fixed: {version: 1.12.2}
symptom:
  rows: [["0x"]]
expected:
  rows: [["0x0A0B0C"]]
workarounds:
  log-a-copy: {script: Workaround.java}
