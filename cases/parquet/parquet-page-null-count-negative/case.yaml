title: A version 2 page header claims -1 nulls when statistics are turned off
engine: parquet
upstream: ["apache/parquet-java#3585"]
tags: [wrong-result, nulls, statistics]
since: 1.10.0
conf: {parquet.writer.version: v2, parquet.column.statistics.enabled#discount: false}
fixtures: [parquet-column]
failing: {version: 1.17.1}
fixed: {version: 1.18.2}
symptom:
  rows: [[3, -1]]
expected:
  rows: [[3, 1]]
workarounds:
  keep-statistics: {conf: {parquet.column.statistics.enabled#discount: true}}
