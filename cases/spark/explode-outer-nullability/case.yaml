title: The NULL from explode_outer becomes 0 after a second explode
engine: spark
upstream: [SPARK-40963]
tags: [wrong-result, collections, nulls]
related: [inline-null-struct, using-join-null-key]
since: 2.2.0
failing: {version: 3.3.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[1, 4], [2, 0]]
expected:
  rows: [[1, 4], [2, null]]
workarounds:
  lateral-view-outer:
    script: workaround.sql
