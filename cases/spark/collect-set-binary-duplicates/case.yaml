title: collect_set keeps equal binary values twice
engine: spark
upstream: [SPARK-31500]
tags: [wrong-result, aggregates, collections]
related: [map-lookup-binary-key, collect-set-nan]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[3]]
expected:
  rows: [[2]]
workarounds:
  collect-hex:
    script: workaround.sql
