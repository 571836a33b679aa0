title: array_union keeps a NaN from each side
engine: spark
upstream: [SPARK-36702]
tags: [wrong-result, collections, numbers]
related: [array-distinct-nan, array-except-nan]
since: 2.4.0
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["[NaN,NaN,2.5]"]]
expected:
  rows: [["[NaN,2.5]"]]
workarounds:
  compare-as-text:
    script: workaround.sql
