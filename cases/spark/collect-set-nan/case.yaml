title: collect_set keeps NaN more than once
engine: spark
upstream: [SPARK-57298]
tags: [wrong-result, aggregates, numbers]
related: [collect-set-binary-duplicates, array-distinct-nan]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[3]]
expected:
  rows: [[2]]
workarounds:
  distinct-first:
    script: workaround.sql
