title: The minimum of a column of positive decimals is reported as 0
engine: orc
upstream: [ORC-517]
tags: [wrong-result, decimals, statistics]
fixtures: [orc-column]
failing: {version: 1.5.2}
fixed: {version: 2.3.1}
symptom:
  rows: [[0, 19.95]]
expected:
  rows: [[4.25, 19.95]]
workarounds:
  wider-decimal: {script: Workaround.java}
