title: binaryRecords returns the last record of a split in place of every record
engine: spark
upstream: [SPARK-19646, apache/spark#16974]
tags: [wrong-result, rdd-api, object-reuse]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[AKL], [AKL], [AKL]]
expected:
  rows: [[OSL], [LIS], [AKL]]
workarounds:
  copy-each-record: {script: Workaround.java}
