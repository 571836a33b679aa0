title: An ORC reader that ignores isRepeating crashes on a batch of equal strings
engine: orc
upstream:
  - https://github.com/apache/orc/blob/3738b82366ba64cacae450e7e0e1702c66148afe/site/_docs/core-java.md
tags: [crash, orc, strings]
ordered: true
clue:
  trigger: the code indexes a column vector without checking isRepeating
failing: {version: 2.3.1}
fixed: {version: 2.3.1}
symptom:
  error: {class: java.lang.NullPointerException, frame: Strings.get}
expected:
  rows: [[open], [paid], [open], [void], [void], [void]]
controls:
  no-dictionary: {conf: {orc.dictionary.key.threshold: 0}}
