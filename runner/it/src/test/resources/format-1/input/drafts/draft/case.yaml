title: A draft
engine: duckdb
failing: {version: 1.1.0, script: failing.sql}
fixed: {script: fixed.sql}
