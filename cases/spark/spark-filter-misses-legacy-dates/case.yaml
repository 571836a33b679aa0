title: A date filter finds nothing in a Parquet file of early dates that Spark 2 wrote
engine: spark
upstream: [SPARK-36034, apache/spark#33375]
tags: [wrong-result, cross-release, pushdown]
related: [spark-old-reader-shifts-early-dates]
prepare: {version: 2.4.8, script: write.sql}
failing: {version: 3.1.1}
fixed: {version: 3.5.10}
symptom:
  rows: []
expected:
  rows: [[Runnymede]]
workarounds:
  no-pushdown: {conf: {spark.sql.parquet.filterPushdown: false}}
