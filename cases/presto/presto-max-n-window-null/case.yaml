title: max(x, n) over a window is NULL on every row but the first
engine: presto
upstream: [prestodb/presto#18615]
tags: [wrong-result, windows, aggregates]
related: [presto-max-by-n-running-window]
failing: {version: "0.273"}
fixed: {version: "0.287"}
symptom:
  rows: [[1, "[64,52]"], [2, null], [3, null]]
expected:
  rows: [[1, "[64,52]"], [2, "[64,52]"], [3, "[64,52]"]]
workarounds:
  sort-an-array: {script: workaround.sql}
