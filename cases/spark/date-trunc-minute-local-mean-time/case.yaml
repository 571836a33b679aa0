title: date_trunc to the minute leaves seconds in a zone whose offset had seconds
engine: spark
upstream: [SPARK-33404]
tags: [wrong-result, datetime]
related: [date-trunc-before-epoch]
since: 2.3.0
conf:
  spark.sql.session.timeZone: Africa/Monrovia
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["1971-06-01 10:20:30"]]
expected:
  rows: [["1971-06-01 10:20:00"]]
workarounds:
  format-instead:
    script: workaround.sql
