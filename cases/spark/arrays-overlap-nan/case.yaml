title: arrays_overlap misses a NaN that both arrays hold
engine: spark
upstream: [SPARK-36755]
tags: [wrong-result, collections, numbers]
related: [array-distinct-nan, long-in-list-nan]
since: 2.4.0
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[false]]
expected:
  rows: [[true]]
workarounds:
  compare-as-text:
    script: workaround.sql
