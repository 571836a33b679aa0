title: GROUP BY puts 0.0 and -0.0 in separate groups
engine: spark
upstream: [SPARK-26021]
tags: [wrong-result, aggregates, numbers]
related: [count-distinct-negative-zero, negative-zero-comparison, group-by-null-struct-with-double]
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1], [2]]
expected:
  rows: [[3]]
workarounds:
  add-zero:
    script: workaround.sql
