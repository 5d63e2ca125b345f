<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>
  <description>A project that is no part of plykit's build, and uses two installed modules.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <plykit.version>0.1.0</plykit.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.plykit</groupId>
      <artifactId>chess-codec</artifactId>
      <version>${plykit.version}</version>
    </dependency>
    <dependency>
      <groupId>io.plykit</groupId>
      <artifactId>tictactoe</artifactId>
      <version>${plykit.version}</version>
    </dependency>
    <!-- These two are here only to prove that they were installed. -->
    <dependency>
      <groupId>io.plykit</groupId>
      <artifactId>chess-codec</artifactId>
      <version>${plykit.version}</version>
      <classifier>sources</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.plykit</groupId>
      <artifactId>tictactoe</artifactId>
      <version>${plykit.version}</version>
      <classifier>javadoc</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>--module-path</argument>
                <modulepath/>
                <argument>--module</argument>
                <argument>consumer/consumer.Main</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
