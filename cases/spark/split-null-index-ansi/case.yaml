title: Indexing the split() of a NULL string throws NullPointerException in ANSI mode
engine: spark
upstream: [SPARK-55747]
tags: [crash, codegen, nulls]
conf:
  spark.sql.ansi.enabled: true
clue:
  trigger: the query indexes the split() of a NULL string
  ambiguous: true
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  error:
    class: java.lang.NullPointerException
    frame: GeneratedIteratorForCodegenStage1.project_doConsume_0$
expected:
  rows: [[b], [null]]
workarounds:
  ansi-off:
    conf:
      spark.sql.ansi.enabled: false
  substring-index:
    script: workaround.sql
