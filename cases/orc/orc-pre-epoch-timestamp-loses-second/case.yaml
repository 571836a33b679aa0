title: A timestamp before 1970 with a fraction under a millisecond loses a second
engine: orc
upstream: [ORC-306]
tags: [wrong-result, datetime]
fixtures: [orc-column]
failing: {version: 1.4.3}
fixed: {version: 2.3.1}
symptom:
  rows: [["1969-07-20 20:17:39.0004"]]
expected:
  rows: [["1969-07-20 20:17:40.0004"]]
