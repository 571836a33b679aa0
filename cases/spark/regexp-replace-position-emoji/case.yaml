title: regexp_replace starts too early when an emoji comes before its start position
engine: spark
upstream: [SPARK-57932]
tags: [wrong-result, strings]
related: [like-prefix-suffix-emoji]
since: 3.1.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [["🚲N-N"]]
expected:
  rows: [["🚲n-N"]]
workarounds:
  split-with-substr:
    script: workaround.sql
