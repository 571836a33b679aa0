title: An ORC search argument used as a filter returns rows that do not match it
engine: orc
upstream:
  - https://github.com/apache/orc/blob/3738b82366ba64cacae450e7e0e1702c66148afe/site/_docs/indexes.md
tags: [wrong-result, orc, pushdown]
related: [parquet-negated-predicate-drops-rows]
failing: {version: 2.3.1}
fixed: {version: 2.3.1}
symptom:
  rows: [[7], [8], [9]]
expected:
  rows: [[8]]
