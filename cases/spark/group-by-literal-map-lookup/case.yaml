title: GROUP BY a lookup in a literal map fails with "Couldn't find" a column
engine: spark
upstream: [SPARK-33338]
tags: [crash, aggregates, collections]
clue:
  trigger: the query groups by a lookup in a literal map
  with: 'keys: ['
failing: {version: 3.0.0}
fixed: {version: 3.5.10}
symptom:
  - error:
      class: java.lang.RuntimeException
      message: "Couldn't find code#"
      frame: BindReferences$$anonfun$bindReference$1.$anonfun$applyOrElse$1
  - error:
      class: java.lang.RuntimeException
      message: "Couldn't find code#"
      frame: BindReferences$$anonfun$bindReference$1$$anonfun$applyOrElse$1.apply
expected:
  rows: [[north]]
workarounds:
  look-up-first:
    script: workaround.sql
