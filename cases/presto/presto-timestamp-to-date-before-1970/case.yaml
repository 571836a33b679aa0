title: Casting a timestamp before 1970 to a date gives the next day
engine: presto
upstream: [prestodb/presto#21959]
tags: [wrong-result, datetime, casts]
conf: {legacy_timestamp: false}
failing: {version: "0.273"}
fixed: {version: "0.287"}
symptom:
  rows: [[1958-01-01], [1984-12-31]]
expected:
  rows: [[1957-12-31], [1984-12-31]]
controls:
  legacy-timestamps: {conf: {legacy_timestamp: true}}
workarounds:
  truncate-first: {script: workaround.sql}
