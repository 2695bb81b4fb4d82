<?xml version="1.0" encoding="UTF-8"?>
<!-- A project that knows nothing of Firn but its coordinates. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>dev.firn</groupId>
      <artifactId>physics-core</artifactId>
      <version>0.2.0</version>
    </dependency>
  </dependencies>
</project>
