title: A write partitioned by a constant column discards sortWithinPartitions
engine: spark
upstream: [SPARK-53738, apache/spark#52584]
tags: [wrong-result, dataset-api, optimizer]
ordered: true
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[sku-4], [sku-3], [sku-2], [sku-1]]
expected:
  rows: [[sku-1], [sku-2], [sku-3], [sku-4]]
workarounds:
  no-planned-write: {conf: {spark.sql.optimizer.plannedWrite.enabled: false}}
