title: A missing COALESCE
engine: duckdb
dependencies: ["org.jspecify:jspecify:1.0.1"]
failing: {version: 1.1.0, script: failing.sql}
fixed: {script: fixed.sql}
symptom: {rows: [[null]]}
expected: {rows: [[1]]}
