title: A raw comparator that compares bytes sorts negative keys after positive ones
engine: hadoop
upstream:
  - https://github.com/apache/hadoop/blob/rel/release-3.3.4/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/io/WritableComparator.java
tags: [wrong-result, numbers]
ordered: true
fixtures: [mapreduce-jobs]
failing: {version: 3.3.4}
fixed: {version: 3.3.4}
symptom:
  rows: [[0], [4], [300], [-12], [-1]]
expected:
  rows: [[-12], [-1], [0], [4], [300]]
