title: A read that lists a path twice is answered from the cache of a read that lists it once
engine: spark
upstream: [SPARK-52339]
tags: [wrong-result, dataset-api, caching]
failing: {version: 4.0.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[10], [20]]
expected:
  rows: [[10], [20], [20]]
controls:
  nothing-cached: {script: Control.java}
workarounds:
  union: {script: Workaround.java}
