title: exceptAll after dropDuplicates on some of the columns fails to bind a column
engine: spark
upstream: [SPARK-51262, apache/spark#55905]
tags: [crash, dataset-api, optimizer]
since: 2.4.0
clue:
  trigger: exceptAll() follows dropDuplicates() on some of the columns
  with: 'sum#'
  frames: [GenerateExec.boundGenerator]
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  - error: {class: java.lang.IllegalStateException, message: "Couldn't find name#", frame: "BindReferences$$anonfun$bindReference$1.applyOrElse"}
  - error: {class: org.apache.spark.SparkException, message: "Couldn't find name#", frame: SparkException$.internalError}
  - error: {class: org.apache.spark.SparkException, message: "Could not find name#", frame: BindReferences$.attributeNotFoundException}
expected:
  rows: [[1, Ada]]
workarounds:
  aggregate: {script: Workaround.java}
