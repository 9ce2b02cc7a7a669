<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.doorbuster</groupId>
    <artifactId>doorbuster</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>voucher-service</artifactId>
  <description>Vouchers, the sale gate and the claim ledger</description>

  <properties>
    <start-class>dev.doorbuster.voucher.VoucherService</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.doorbuster</groupId>
      <artifactId>common-service</artifactId>
    </dependency>
  </dependencies>
</project>
