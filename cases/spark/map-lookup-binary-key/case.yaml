title: A map lookup misses a binary key that is there
engine: spark
upstream: [SPARK-24313]
tags: [wrong-result, collections]
failing: {version: 2.1.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[null]]
expected:
  rows: [[hit]]
workarounds:
  hex-keys:
    script: workaround.sql
