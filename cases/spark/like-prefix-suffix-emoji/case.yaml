title: LIKE 'prefix%suffix' counts an emoji in the pattern as two characters
engine: spark
upstream: [SPARK-55453]
tags: [wrong-result, strings, optimizer]
related: [like-escape-before-wildcard, regexp-replace-position-emoji]
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  rows: [[false]]
expected:
  rows: [[true]]
workarounds:
  rlike:
    script: workaround.sql
