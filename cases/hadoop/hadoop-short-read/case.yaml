title: One read() of a compressed stream fills only part of the buffer, and the rest is taken for zeros
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/io/IOUtils.java
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/io/compress/DecompressorStream.java
tags: [wrong-result, compression]
related: [utf8-character-cut-at-buffer-edge]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[10], [20], [0], [0]]
expected:
  rows: [[10], [20], [30], [40]]
