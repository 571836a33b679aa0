title: Reading a JSON object as STRING rounds the numbers inside it
engine: spark
upstream: [SPARK-48148]
tags: [data-loss, json, numbers]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [['{"ether":1.0}']]
expected:
  rows: [['{"ether":1.000000000000000025}']]
workarounds:
  decimal-field: {script: workaround.sql}
