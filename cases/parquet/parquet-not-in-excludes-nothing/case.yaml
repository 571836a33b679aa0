title: notIn with two values excludes neither
engine: parquet
upstream: ["apache/parquet-java#3632"]
tags: [wrong-result, pushdown]
related: [parquet-in-with-null-ignores-values]
since: 1.12.3
fixtures: [parquet-column]
failing: {version: 1.17.1}
fixed: {version: 1.18.2}
symptom:
  rows: [[0], [1], [2]]
expected:
  rows: [[0]]
workarounds:
  chain-of-not-equal: {script: Workaround.java}
