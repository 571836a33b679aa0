title: inline() turns a NULL struct into a row of -1
engine: spark
upstream: [SPARK-39061]
tags: [wrong-result, collections, nulls]
related: [explode-outer-nullability, using-join-null-key]
since: 2.0.1
clue:
  trigger: inline() gets an array that holds a NULL struct
  ambiguous: true
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  - rows: [[5, 6], [-1, -1]]
  - error:
      class: java.lang.NullPointerException
      frame: GeneratedClass$SpecificUnsafeProjection.apply
expected:
  rows: [[5, 6], [null, null]]
workarounds:
  explode-then-select:
    script: workaround.sql
