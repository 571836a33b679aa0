title: Writing a BigDecimal's unscaled value to an Avro decimal moves the point when the scales differ
engine: avro
upstream:
  - https://github.com/apache/avro/blob/87212a6d47247a30dff247d16386d722c56d4390/doc/content/en/docs/%2B%2Bversion%2B%2B/Specification/_index.md
tags: [wrong-result, decimals]
failing: {version: 1.12.2}
fixed: {version: 1.12.2}
symptom:
  rows: [[19.99], [1.25], [0.07]]
expected:
  rows: [[19.99], [12.50], [7.00]]
