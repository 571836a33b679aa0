title: The row index restarts at 0 in a split that begins after the first row group
engine: parquet
upstream: [PARQUET-2161]
tags: [wrong-result, splits]
since: 1.12.3
conf: {parquet.block.size: 1}
fixtures: [parquet-column]
failing: {version: 1.12.3}
fixed: {version: 1.18.2}
symptom:
  rows: [[100, 0]]
expected:
  rows: [[100, 100]]
workarounds:
  count-earlier-groups: {script: Workaround.java}
