title: NaN is not found once an IN list is long enough to become a set
engine: spark
upstream: [SPARK-36792]
tags: [wrong-result, numbers, optimizer]
related: [struct-in-set-after-aggregate, arrays-overlap-nan]
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[0]]
expected:
  rows: [[1]]
workarounds:
  keep-the-list:
    conf:
      spark.sql.optimizer.inSetConversionThreshold: 100
