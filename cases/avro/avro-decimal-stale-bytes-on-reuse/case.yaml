title: A decimal picks up bytes of the previous value when the buffer is reused
engine: avro
upstream: [AVRO-1869]
tags: [wrong-result, decimals, object-reuse]
related: [avro-decimal-conversion-empties-bytes]
since: 1.8.0
fixtures: [avro-bytes]
failing: {version: 1.8.1}
fixed: {version: 1.12.2}
symptom:
  rows: [[2500000.00], [1325594.88]]
expected:
  rows: [[2500000.00], [0.07]]
workarounds:
  no-reuse: {script: Workaround.java}
