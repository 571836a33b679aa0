title: slice with the largest INT as its length returns an empty array
engine: spark
upstream: [SPARK-57665]
tags: [wrong-result, collections]
related: [overlay-max-length]
since: 2.4.0
failing: {version: 4.1.0}
fixed: {version: 4.3.0}
symptom:
  rows: [["[]"]]
expected:
  rows: [["[7,8]"]]
workarounds:
  use-the-size:
    script: workaround.sql
