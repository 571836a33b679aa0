title: ORDER BY sorts IP addresses from the last byte to the first
engine: presto
upstream: [prestodb/presto#16830, prestodb/presto#16831]
tags: [wrong-result, sorting]
ordered: true
failing: {version: "0.233"}
fixed: {version: "0.273"}
symptom:
  rows: [[172.16.0.200], [192.168.4.1], [10.0.7.2], [10.0.0.9]]
expected:
  rows: [[10.0.0.9], [10.0.7.2], [172.16.0.200], [192.168.4.1]]
workarounds:
  sort-as-bytes: {script: workaround.sql}
