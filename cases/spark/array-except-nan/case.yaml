title: array_except does not remove NaN
engine: spark
upstream: [SPARK-36753]
tags: [wrong-result, collections, numbers]
related: [array-distinct-nan, array-union-nan]
since: 2.4.0
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["[NaN,6.5]"]]
expected:
  rows: [["[6.5]"]]
workarounds:
  compare-as-text:
    script: workaround.sql
