title: An outer joinWith of DataFrames gives a row of NULLs where there is no match
engine: spark
upstream: [SPARK-37829, apache/spark#40755]
tags: [wrong-result, dataset-api, joins]
failing: {version: 3.4.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[Ada, '["Ada","attic"]'], [Bo, "[null,null]"]]
expected:
  rows: [[Ada, '["Ada","attic"]'], [Bo, null]]
workarounds:
  read-as-structs: {script: Workaround.java}
