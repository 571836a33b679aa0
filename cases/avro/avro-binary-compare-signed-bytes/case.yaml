title: Encoded strings sort with non-ASCII characters first
engine: avro
upstream: [AVRO-4210]
tags: [wrong-result, strings]
related: [parquet-string-filter-signed-bytes]
ordered: true
fixtures: [avro-bytes]
failing: {version: 1.12.1}
fixed: {version: 1.12.2}
symptom:
  rows: [[Évian], [Bern], [Zug]]
expected:
  rows: [[Bern], [Zug], [Évian]]
workarounds:
  sort-decoded: {script: Workaround.java}
