<?xml version="1.0" encoding="UTF-8"?>
<!-- Names the jars of japicmp for .ci/api. Its Maven plugin compares one jar with one, and so cannot follow a class that has moved. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.firn</groupId>
  <artifactId>japicmp-jars</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
    </dependency>
  </dependencies>
</project>
