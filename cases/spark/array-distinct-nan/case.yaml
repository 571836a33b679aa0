title: array_distinct keeps a repeated NaN
engine: spark
upstream: [SPARK-36741]
tags: [wrong-result, collections, numbers]
related: [array-union-nan, array-except-nan, arrays-overlap-nan, array-distinct-negative-zero]
since: 2.4.0
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["[NaN,3.5,NaN]"]]
expected:
  rows: [["[NaN,3.5]"]]
workarounds:
  compare-as-text:
    script: workaround.sql
