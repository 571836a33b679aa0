title: CUBE with HAVING count(key) loses its total row once ORDER BY is added
engine: spark
upstream: [SPARK-53094]
tags: [wrong-result, aggregates]
related: [rollup-having-binds-alias]
ordered: true
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[a, 3]]
expected:
  rows: [[a, 3], [null, 13]]
workarounds:
  filter-outside:
    script: workaround.sql
