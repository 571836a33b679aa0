title: Decoding each buffer on its own destroys the character that straddles two buffers
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/io/IOUtils.java
tags: [wrong-result, encoding, strings]
related: [utf8-lead-byte]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[2002, 3]]
expected:
  rows: [[2000, 0]]
controls:
  file-fits-buffer: {conf: {io.file.buffer.size: 8192}}
