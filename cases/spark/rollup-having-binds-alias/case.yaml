title: After ROLLUP, a name in HAVING means the select alias instead of the grouping column
engine: spark
upstream: [SPARK-31663]
tags: [wrong-result, aggregates]
related: [cube-having-order-by]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[4]]
workarounds:
  filter-outside:
    script: workaround.sql
