title: overlay with the largest INT as its length repeats the input
engine: spark
upstream: [SPARK-58713]
tags: [wrong-result, strings]
related: [slice-max-length]
since: 3.0.0
failing: {version: 3.5.10}
fixed: {version: 4.3.0}
symptom:
  rows: [["lan#lantern"]]
expected:
  rows: [["lan#"]]
workarounds:
  use-the-length:
    script: workaround.sql
