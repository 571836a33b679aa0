title: A filter on TRY_CAST to an unsigned type keeps rows where the cast gives NULL
engine: duckdb
upstream: [duckdb/duckdb#17571]
tags: [wrong-result, casts, optimizer]
failing: {version: 1.3.0.0}
fixed: {version: 1.5.6.0}
symptom:
  rows: [[bolt, null], [nut, 4]]
expected:
  rows: [[nut, 4]]
workarounds:
  no-rewrites: {conf: {disabled_optimizers: expression_rewriter}}
