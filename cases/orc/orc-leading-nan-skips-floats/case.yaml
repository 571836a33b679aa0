title: The fix for NaN in pushdown left out float columns
engine: orc
upstream: [ORC-1146]
tags: [wrong-result, statistics, numbers]
related: [orc-leading-nan-skips-doubles]
fixtures: [orc-column]
failing: {version: 1.7.3}
fixed: {version: 2.3.1}
symptom:
  rows: []
expected:
  rows: [[18.5]]
workarounds:
  double-column: {script: Workaround.java}
