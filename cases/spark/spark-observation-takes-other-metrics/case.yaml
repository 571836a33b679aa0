title: An Observation reports the metrics of another Dataset that uses the same name
engine: spark
upstream: [SPARK-45656]
tags: [wrong-result, dataset-api]
since: 3.3.0
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[refunds, 3], [sales, 3]]
expected:
  rows: [[refunds, 3], [sales, 8]]
workarounds:
  unnamed: {script: Workaround.java}
