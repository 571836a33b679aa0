title: A crash before 2.0.0
engine: plain
upstream: [PLAIN-1]
tags: [crash]
related: [code]
conf: {mode: strict}
failing: {version: 1.0.0}
fixed: {version: 2.0.0}
symptom: {error: {class: java.lang.IllegalStateException, message: "the page header is corrupt", frame: Repro.readPageHeader}}
expected: {rows: [[right]]}
workarounds:
  lenient: {conf: {mode: lenient}}
