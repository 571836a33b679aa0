title: INSERT with a column list stores the same struct differently inside an array
engine: spark
upstream: [SPARK-58816]
tags: [wrong-result, collections]
since: 3.1.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [["(5,60)", "[(60,5)]"]]
expected:
  rows: [["(5,60)", "[(5,60)]"]]
workarounds:
  no-column-list: {script: workaround.sql}
