title: Dividing wide decimals gives a wrong quotient for some divisors
engine: presto
upstream: [prestodb/presto#12930, trinodb/trino#958]
tags: [wrong-result, decimals]
failing: {version: "0.217"}
fixed: {version: "0.233"}
symptom:
  rows: [[north, 15.30359774], [south, 21.70871721]]
expected:
  rows: [[north, 30.00000000], [south, 30.00000000]]
controls:
  other-divisors: {script: other-divisors.sql}
