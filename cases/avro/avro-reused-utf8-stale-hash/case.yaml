title: A reused Utf8 mixes its previous text into its hash
engine: avro
upstream: [AVRO-2905]
tags: [wrong-result, object-reuse, strings]
failing: {version: 1.10.0}
fixed: {version: 1.12.2}
symptom:
  rows: [[Bern, 3011], [Zug, null]]
expected:
  rows: [[Bern, 3011], [Zug, 6300]]
workarounds:
  fresh-key: {script: Workaround.java}
