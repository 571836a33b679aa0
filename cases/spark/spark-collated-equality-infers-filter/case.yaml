title: A case-insensitive equality copies a case-sensitive filter to the other column
engine: spark
upstream: [SPARK-57727]
tags: [wrong-result, collation, optimizer]
since: 4.0.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: []
expected:
  rows: [[oslo, OSLO]]
workarounds:
  no-constraints: {conf: {spark.sql.constraintPropagation.enabled: false}}
