title: A daily sequence of timestamps overruns its array on a 23-hour day
engine: spark
upstream: [SPARK-39184]
tags: [crash, datetime, collections]
related: [sequence-dates-dst]
since: 2.4.0
conf:
  spark.sql.session.timeZone: Europe/Berlin
clue:
  trigger: a sequence() of timestamps in steps of days crosses the start of daylight saving time
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  - error:
      class: java.lang.ArrayIndexOutOfBoundsException
      frame: Sequence$InternalSequenceBase.eval
  - error:
      class: java.lang.ArrayIndexOutOfBoundsException
      frame: Sequence$TemporalSequenceImpl.eval
expected:
  rows: [[2]]
workarounds:
  count-the-days:
    script: workaround.sql
