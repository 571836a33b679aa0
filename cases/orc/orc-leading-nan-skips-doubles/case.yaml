title: A NaN in the first row makes pushdown skip matching doubles
engine: orc
upstream: [ORC-629]
tags: [wrong-result, statistics, numbers]
related: [orc-leading-nan-skips-floats, parquet-leading-nan-skips-row-group]
fixtures: [orc-column]
failing: {version: 1.6.3}
fixed: {version: 2.3.1}
symptom:
  rows: []
expected:
  rows: [[18.5]]
workarounds:
  no-pushdown: {script: Workaround.java}
