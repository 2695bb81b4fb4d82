<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.firn</groupId>
    <artifactId>firn-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>physics-testing</artifactId>
  <name>Firn goldens for your tests</name>
  <description>Checks a deterministic game against the fingerprints in a file, from any test framework.</description>

  <dependencies>
    <dependency>
      <groupId>dev.firn</groupId>
      <artifactId>physics-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
