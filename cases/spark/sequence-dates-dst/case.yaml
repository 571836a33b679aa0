title: A sequence of dates by month slips back a day when summer time begins
engine: spark
upstream: [SPARK-37544]
tags: [wrong-result, datetime, collections]
related: [sequence-timestamps-dst-crash]
since: 2.4.0
conf:
  spark.sql.session.timeZone: America/Denver
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["[2022-02-01,2022-03-31,2022-05-31]"]]
expected:
  rows: [["[2022-02-01,2022-04-01,2022-06-01]"]]
workarounds:
  utc-session:
    conf:
      spark.sql.session.timeZone: UTC
  add-months:
    script: workaround.sql
