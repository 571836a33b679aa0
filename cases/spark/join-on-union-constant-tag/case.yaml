title: A join condition on a constant column of a UNION ALL is folded away
engine: spark
upstream: [SPARK-19766]
tags: [wrong-result, joins, optimizer]
since: 2.0.1
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[7, app], [7, app], [7, web], [7, web]]
expected:
  rows: [[7, app], [7, web]]
workarounds:
  computed-tag:
    script: workaround.sql
