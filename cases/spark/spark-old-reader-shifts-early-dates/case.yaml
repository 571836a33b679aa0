title: Spark 2 reads an early date that Spark 4 wrote as a week earlier
engine: spark
upstream: [SPARK-46440, apache/spark#44388]
tags: [wrong-result, cross-release, datetime]
related: [spark-filter-misses-legacy-dates, spark-ntz-rebased-on-read]
prepare: {version: 4.3.0, script: write.sql}
failing: {version: 2.4.8}
fixed: {version: 3.5.10}
symptom:
  rows: [["1215-06-08"]]
expected:
  rows: [["1215-06-15"]]
workarounds:
  read-day-numbers: {script: Workaround.java}
