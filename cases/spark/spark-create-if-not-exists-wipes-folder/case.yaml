title: CREATE TABLE IF NOT EXISTS AS SELECT deletes the files already at its location
engine: spark
upstream: [SPARK-56558]
tags: [data-loss, writes]
failing: {version: 4.2.0}
fixed: {version: 4.3.0}
symptom:
  rows: [[a draft]]
expected:
  rows: [[ten years of invoices]]
workarounds:
  plain-create: {script: Workaround.java}
