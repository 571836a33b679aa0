title: IS DISTINCT FROM finds no difference between decimals of more than 18 digits
engine: presto
upstream: [prestodb/presto#13667, prestodb/presto#13668]
tags: [wrong-result, decimals]
related: [presto-distinct-from-null-folded]
failing: {version: "0.217"}
fixed: {version: "0.233"}
symptom:
  rows: [[unpaid]]
expected:
  rows: [[underpaid], [unpaid]]
controls:
  eighteen-digits: {script: eighteen-digits.sql}
workarounds:
  spelled-out: {script: workaround.sql}
