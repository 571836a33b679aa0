title: ORDER BY puts the largest DECIMAL(20,2) values first
engine: spark
upstream: [SPARK-40089]
tags: [wrong-result, decimals]
ordered: true
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[999999999999999999.70], [3.00], [999999999999999999.10]]
expected:
  rows: [[3.00], [999999999999999999.10], [999999999999999999.70]]
workarounds:
  sort-a-wider-type:
    script: workaround.sql
