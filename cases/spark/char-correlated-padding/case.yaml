title: CHAR columns of different lengths never match in a correlated subquery
engine: spark
upstream: [SPARK-34833]
tags: [wrong-result, strings, subqueries]
since: 3.1.0
failing: {version: 3.1.1}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[1]]
workarounds:
  trim-both-sides:
    script: workaround.sql
