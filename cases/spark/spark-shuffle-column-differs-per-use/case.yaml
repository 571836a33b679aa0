title: One shuffle() Column gives a different permutation in each place it is used
engine: spark
upstream: [SPARK-45216, apache/spark#42997]
tags: [wrong-result, dataset-api, collections]
since: 2.4.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[0]]
expected:
  rows: [[5]]
workarounds:
  name-it-first: {script: Workaround.java}
