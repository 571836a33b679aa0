title: Two inner lambdas that capture different variables are taken for the same expression
engine: spark
upstream: [SPARK-60508]
tags: [wrong-result, collections, optimizer]
since: 2.4.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [["[[30,50,70]]"]]
expected:
  rows: [["[[50,70]]"]]
workarounds:
  one-lambda: {script: workaround.sql}
