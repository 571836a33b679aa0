title: lead and lag with IGNORE NULLS crash when the offset is larger than the partition
engine: spark
upstream: [SPARK-45430]
tags: [crash, windows, nulls]
since: 3.2.0
clue:
  trigger: lead() with IGNORE NULLS has an offset larger than a partition
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  error:
    class: java.lang.AssertionError
    message: assertion failed
    frame: OffsetWindowFunctionFrameBase.findNextRowWithNonNullInput
expected:
  rows: [[1, null, null], [2, null, null]]
workarounds:
  collect-and-index:
    script: workaround.sql
