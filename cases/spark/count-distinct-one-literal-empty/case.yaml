title: count(DISTINCT literal) over an empty table gives 1
engine: spark
upstream: [SPARK-49000]
tags: [wrong-result, aggregates, optimizer]
related: [distinct-aggregates-shared-literal]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1]]
expected:
  rows: [[0]]
workarounds:
  distinct-first:
    script: workaround.sql
