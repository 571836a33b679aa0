title: varchar(n) is cut at n bytes, in the middle of a character
engine: orc
upstream: [ORC-406]
tags: [data-loss, strings]
fixtures: [orc-column]
failing: {version: 1.5.2}
fixed: {version: 2.3.1}
symptom:
  rows: [['東\xE4']]
expected:
  rows: [[東京都]]
workarounds:
  string-column: {script: Workaround.java}
