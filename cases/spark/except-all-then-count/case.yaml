title: count(*) over EXCEPT ALL fails with "Couldn't find" a column
engine: spark
upstream: [SPARK-39612]
tags: [crash, optimizer]
since: 2.4.0
clue:
  trigger: the query uses only some columns of an EXCEPT ALL, or counts its rows
  with: 'sum#'
  frames: [GenerateExec.boundGenerator]
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: java.lang.IllegalStateException
    message: "Couldn't find"
    frame: BindReferences$$anonfun$bindReference$1.applyOrElse
expected:
  rows: [[2]]
workarounds:
  number-the-duplicates:
    script: workaround.sql
