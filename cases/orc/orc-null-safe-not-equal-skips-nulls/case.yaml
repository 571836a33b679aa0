title: NOT (v <=> x) skips a row group in which v is always null
engine: orc
upstream: [ORC-1898]
tags: [wrong-result, nulls, pushdown]
fixtures: [orc-column]
failing: {version: 2.1.2}
fixed: {version: 2.3.1}
symptom:
  rows: []
expected:
  rows: [[null], [null]]
workarounds:
  spell-out-the-null: {script: Workaround.java}
