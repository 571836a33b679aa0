title: An array index binds to an alias in the select list instead of the column
engine: spark
upstream: [SPARK-53734]
tags: [wrong-result, collections]
since: 2.0.1
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [[1, silver]]
expected:
  rows: [[1, gold]]
workarounds:
  qualify-column: {script: workaround.sql}
  no-lateral-aliases: {conf: {spark.sql.lateralColumnAlias.enableImplicitResolution: false}}
