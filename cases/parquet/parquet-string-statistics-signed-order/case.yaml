title: The footer reports the largest string of a column as its minimum
engine: parquet
upstream: [PARQUET-686]
tags: [wrong-result, strings, statistics]
related: [parquet-string-filter-signed-bytes]
fixtures: [parquet-column]
failing: {version: 1.8.1}
fixed: {version: 1.18.2}
symptom:
  rows: [[Évian, Zug]]
expected:
  - rows: [[Bern, Évian]]
  - rows: [[null, null]]
