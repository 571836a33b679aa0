title: ORC writes a NULL as 0 when isNull is set and noNulls is left true
engine: orc
upstream:
  - https://github.com/apache/orc/blob/3738b82366ba64cacae450e7e0e1702c66148afe/site/_docs/core-java.md
tags: [wrong-result, orc, nulls]
related: [orc-repeating-vector]
ordered: true
failing: {version: 2.3.1}
fixed: {version: 2.3.1}
symptom:
  rows: [[21], [0], [19]]
expected:
  rows: [[21], [null], [19]]
