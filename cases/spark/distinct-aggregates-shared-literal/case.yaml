title: A literal that two DISTINCT aggregates share makes one of them count nothing
engine: spark
upstream: [SPARK-41035]
tags: [wrong-result, aggregates, optimizer]
related: [count-distinct-one-literal-empty]
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 1, 0], [4, 1, 0]]
expected:
  rows: [[1, 1, 2], [4, 1, 1]]
workarounds:
  drop-the-literal:
    script: workaround.sql
