title: A NaN in the first row makes a filter skip the whole row group
engine: parquet
upstream: [PARQUET-1246]
tags: [wrong-result, statistics, numbers]
related: [orc-leading-nan-skips-doubles]
fixtures: [parquet-column]
failing: {version: 1.9.0}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[1]]
controls:
  nan-last: {script: Control.java}
workarounds:
  filter-after-reading: {script: Workaround.java}
