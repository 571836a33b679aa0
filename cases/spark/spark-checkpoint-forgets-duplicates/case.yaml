title: Streaming dropDuplicates lets old rows through again after an upgrade from Spark 3 to 4
engine: spark
upstream: [SPARK-57489, apache/spark#56546, SPARK-31990]
tags: [wrong-result, cross-release, streaming]
since: 2.2.0
prepare: {version: 3.5.10, script: Write.java}
failing: {version: 4.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[2]]
expected:
  rows: [[1]]
