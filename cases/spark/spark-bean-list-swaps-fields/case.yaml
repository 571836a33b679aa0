title: Beans in a list are filled by position, so fields of one type change places
engine: spark
upstream: [SPARK-21402, apache/spark#22708]
tags: [wrong-result, dataset-api, collections]
failing: {version: 2.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[origin, Lisbon], [destination, Oslo]]
expected:
  rows: [[origin, Oslo], [destination, Lisbon]]
workarounds:
  alphabetical-fields: {script: Workaround.java}
