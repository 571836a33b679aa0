title: is_subnet_of() says that a wide network lies inside a narrow one
engine: presto
upstream: [prestodb/presto#14399]
tags: [wrong-result, networks]
since: "0.233"
failing: {version: "0.233"}
fixed: {version: "0.273"}
symptom:
  rows: [[10.20.0.0/26, true], [10.20.0.0/16, true], [10.21.0.0/16, false]]
expected:
  rows: [[10.20.0.0/26, true], [10.20.0.0/16, false], [10.21.0.0/16, false]]
workarounds:
  test-both-ends: {script: workaround.sql}
