title: saveAsTable in overwrite mode drops the table before it rejects the new data
engine: spark
upstream: [SPARK-60387]
tags: [data-loss, dataset-api, csv]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[0, 0]]
expected:
  rows: [[1, 3]]
workarounds:
  staging-table: {script: Workaround.java}
