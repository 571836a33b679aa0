title: An INSERT that rolls time windows up into larger ones writes nothing
engine: spark
upstream: [SPARK-49836]
tags: [data-loss, windows, datetime]
since: 3.4.0
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[3], [2]]
workarounds:
  window-of-start: {script: workaround.sql}
