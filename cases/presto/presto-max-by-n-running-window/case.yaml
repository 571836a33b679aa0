title: max_by(x, y, n) over a running window forgets all earlier rows
engine: presto
upstream: [prestodb/presto#21653, prestodb/presto#21793]
tags: [wrong-result, windows, aggregates]
related: [presto-max-n-window-null]
failing: {version: "0.273"}
fixed: {version: "0.287"}
symptom:
  rows: [[1, '["pears"]'], [2, '["plums"]'], [3, '["figs"]']]
expected:
  rows: [[1, '["pears"]'], [2, '["plums","pears"]'], [3, '["plums","pears"]']]
workarounds:
  self-join: {script: workaround.sql}
