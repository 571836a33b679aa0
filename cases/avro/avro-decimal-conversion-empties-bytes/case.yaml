title: Looking at a decimal field empties it for the next writer
engine: avro
upstream: [AVRO-2592]
tags: [data-loss, decimals, object-reuse]
related: [avro-to-string-empties-bytes, avro-decimal-stale-bytes-on-reuse]
since: 1.8.0
fixtures: [avro-bytes]
failing: {version: 1.8.1}
fixed: {version: 1.12.2}
symptom:
  rows: [[12.34, "0x"]]
expected:
  rows: [[12.34, "0x04D2"]]
workarounds:
  convert-a-duplicate: {script: Workaround.java}
