title: date_trunc to the minute rounds a timestamp before 1970 up
engine: spark
upstream: [SPARK-30793]
tags: [wrong-result, datetime]
related: [date-trunc-minute-local-mean-time]
since: 2.3.0
failing: {version: 2.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [["1955-11-05 06:16:00"]]
expected:
  rows: [["1955-11-05 06:15:00"]]
workarounds:
  format-and-parse:
    script: workaround.sql
