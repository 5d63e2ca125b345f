<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.plykit</groupId>
    <artifactId>plykit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tictactoe-sql</artifactId>
  <description>Every tic-tac-toe endgame and verdict, each in one SQL statement.</description>

  <dependencies>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>2.5.252</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.oracle.database.jdbc</groupId>
      <artifactId>ojdbc11</artifactId>
      <version>23.26.4.0.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.oceanbase</groupId>
      <artifactId>ob-sql-parser</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
      <exclusions>
        <!-- It would run as an annotation processor on the tests. -->
        <exclusion>
          <groupId>org.projectlombok</groupId>
          <artifactId>lombok</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../sql</directory>
        <includes>
          <include>*.sql</include>
        </includes>
        <targetPath>io/plykit/tictactoe/sql</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- With a small young generation, the Oracle parser spends two fifths of its time collecting garbage. -->
          <argLine>-Xmx2g -Xmn1g -XX:+UseSerialGC -ea:io.plykit... --enable-native-access=ALL-UNNAMED</argLine>
          <!-- H2's own assertions slow it down, so only ours are on. -->
          <enableAssertions>false</enableAssertions>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The tests on a real Oracle server join the run only when PLYKIT_TEST_ORACLE names one. -->
    <profile>
      <id>without-oracle</id>
      <activation>
        <property>
          <name>!env.PLYKIT_TEST_ORACLE</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <excludedGroups>oracle</excludedGroups>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
