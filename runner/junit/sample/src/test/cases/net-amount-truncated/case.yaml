title: Net amounts are truncated, not rounded
engine: spark
failing: {version: 3.5.10}
fixed: {dependencies: ["com.example:pipeline:1.0-SNAPSHOT"]}
symptom: {rows: [[85]]}
expected: {rows: [[86]]}
