title: mode of a BINARY column returns an arbitrary value
engine: spark
upstream: [SPARK-60309]
tags: [wrong-result, aggregates]
since: 3.4.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[AA], [BB]]
expected:
  rows: [[AA]]
workarounds:
  mode-of-hex: {script: workaround.sql}
