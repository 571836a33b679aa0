title: An in filter whose set holds null ignores the other members
engine: parquet
upstream: ["apache/parquet-java#3632"]
tags: [wrong-result, nulls, pushdown]
related: [parquet-not-in-excludes-nothing]
since: 1.12.3
fixtures: [parquet-column]
failing: {version: 1.17.1}
fixed: {version: 1.18.2}
symptom:
  rows: [[1]]
expected:
  rows: [[1], [2]]
workarounds:
  chain-of-equal: {script: Workaround.java}
