<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casebook</groupId>
    <artifactId>casebook-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>..</relativePath>
  </parent>
  <artifactId>casebook-reports</artifactId>

  <dependencies>
    <dependency>
      <groupId>casebook</groupId>
      <artifactId>casebook-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
  </dependencies>
</project>
