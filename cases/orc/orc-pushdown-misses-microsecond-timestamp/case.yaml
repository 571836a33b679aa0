title: Pushdown misses a timestamp that has microseconds
engine: orc
upstream: [ORC-611]
tags: [wrong-result, datetime, statistics]
fixtures: [orc-column]
failing: {version: 1.6.3}
fixed: {version: 2.3.1}
symptom:
  rows: []
expected:
  rows: [["2021-03-04 09:30:00.00025"]]
workarounds:
  no-pushdown: {script: Workaround.java}
