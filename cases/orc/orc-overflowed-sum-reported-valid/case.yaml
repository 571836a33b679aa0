title: An integer sum that overflowed is published as valid
engine: orc
upstream: [ORC-1008]
tags: [wrong-result, statistics, numbers]
fixtures: [orc-column]
failing: {version: 1.6.3}
fixed: {version: 2.3.1}
symptom:
  rows: [[1553255926290448384]]
expected:
  rows: [[null]]
workarounds:
  no-repeating-batch: {script: Workaround.java}
