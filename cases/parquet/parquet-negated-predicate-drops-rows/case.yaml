title: A Parquet predicate that defines inverseCanDrop as not canDrop loses rows under NOT
engine: parquet
upstream:
  - https://github.com/apache/parquet-java/blob/a3a1de153679515e29c0dcf92085b0ad584b72a8/parquet-column/src/main/java/org/apache/parquet/filter2/predicate/UserDefinedPredicate.java
tags: [wrong-result, parquet, pushdown, statistics]
failing: {version: 1.18.2}
fixed: {version: 1.18.2}
symptom:
  rows: []
expected:
  rows: [[25], [60]]
controls:
  no-pruning: {conf: {parquet.filter.stats.enabled: false, parquet.filter.columnindex.enabled: false}}
