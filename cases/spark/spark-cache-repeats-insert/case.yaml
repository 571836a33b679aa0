title: Caching the result of an INSERT runs the INSERT again
engine: spark
upstream: [SPARK-54812, apache/spark#53572]
tags: [wrong-result, dataset-api, caching]
failing: {version: 4.1.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[250], [250]]
expected:
  rows: [[250]]
workarounds:
  cache-a-copy: {script: Workaround.java}
