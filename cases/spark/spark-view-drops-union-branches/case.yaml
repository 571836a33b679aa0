title: A view over a UNION of literal rows keeps only the first two
engine: spark
upstream: [SPARK-51113]
tags: [wrong-result, views]
since: 3.5.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[EUR], [GBP]]
expected:
  rows: [[EUR], [GBP], [JPY], [USD]]
workarounds:
  alias-every-branch: {script: workaround.sql}
