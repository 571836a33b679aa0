title: IS NOT DISTINCT FROM NULL matches no row, even where the column is NULL
engine: presto
upstream: [prestodb/presto#15107, prestodb/presto#15128]
tags: [wrong-result, nulls, optimizer]
related: [presto-long-decimal-distinct-from]
failing: {version: "0.233"}
fixed: {version: "0.273"}
symptom:
  rows: [[0]]
expected:
  rows: [[2]]
workarounds:
  is-null: {script: workaround.sql}
