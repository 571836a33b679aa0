title: Five or more positional parameters are bound in the wrong order
engine: spark
upstream: [SPARK-58341]
tags: [wrong-result, parameters]
since: 3.5.0
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[tue, fri, wed, thu, mon]]
expected:
  rows: [[mon, tue, wed, thu, fri]]
workarounds:
  named-parameters: {script: Workaround.java}
