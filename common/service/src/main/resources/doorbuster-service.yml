# Defaults of the four services behind the gateway.
doorbuster.mysql:
  address: localhost:3306
  # Times are stored in UTC whatever zone the JVM and the server are in.
  options: "connectionTimeZone=UTC&forceConnectionTimeZoneToSession=true&connectTimeout=1000\
    &allowPublicKeyRetrieval=true&useLocalSessionState=true&cachePrepStmts=true&prepStmtCacheSqlLimit=2048\
    &prepStmtCacheSize=256&rewriteBatchedStatements=true&sslMode=${doorbuster.mysql.ssl-mode:PREFERRED}"

spring:
  web:
    resources.add-mappings: false
    locale: en
    locale-resolver: fixed
  mvc:
    servlet.load-on-startup: 1
    formcontent.filter.enabled: false
    publish-request-handled-events: false
  servlet.multipart.enabled: false
  datasource:
    url: jdbc:mysql://${doorbuster.mysql.address}/${doorbuster.mysql.database}?${doorbuster.mysql.options}
    username: ${doorbuster.mysql.database}
    password: ${doorbuster.mysql.password}
    hikari:
      transaction-isolation: TRANSACTION_READ_COMMITTED
      maximum-pool-size: 16
      minimum-idle: 2
      connection-timeout: 2000
      validation-timeout: 1000
      # A service that starts beside a MySQL that is busy, or still starting, waits for it.
      initialization-fail-timeout: 60000
      data-source-properties:
        socketTimeout: 7000
        # MySQL ends a session that is silent for wait_timeout, and so frees the row locks of a replica that has frozen
        # or vanished. It ends idle pooled ones too; the pool tests a connection that has rested before it lends it.
        sessionVariables: wait_timeout=5,innodb_lock_wait_timeout=3,max_execution_time=6000
  flyway:
    locations: classpath:sql/common, classpath:sql/${spring.application.name}
    # Outside the pool and its time limits: a migration, or the wait for another replica's, may take minutes.
    url: ${spring.datasource.url}
    user: ${spring.datasource.username}
    password: ${spring.datasource.password}
    connect-retries: 60
    connect-retries-interval: 1s
  cloud.openfeign.httpclient:
    # By default the 51st call to a replica waits for a connection, for up to three minutes.
    max-connections: 2048
    max-connections-per-route: 512
    hc5.connection-request-timeout: 1
    hc5.connection-request-timeout-unit: seconds
  cloud.openfeign.client.config.default:
    connect-timeout: 500
    read-timeout: 4000

management.tracing.propagation.type: w3c

server.tomcat:
  # Only the gateway and other services connect, and they keep their connections.
  max-keep-alive-requests: -1
  accept-count: 1024
  # One for each request that doorbuster.admission lets in, and some to refuse the rest and answer pings.
  threads.max: 1100
  processor-cache: 1100

mybatis-plus:
  global-config:
    banner: false
    db-config.id-type: input
    # An update writes the whole record, so that an optional field can be cleared.
    db-config.update-strategy: always
  configuration:
    arg-name-based-constructor-auto-mapping: true
    # A second read in a transaction must see what other transactions have committed since.
    local-cache-scope: statement

springdoc:
  api-docs.path: /internal/openapi
  paths-to-match: /api/**
  override-with-generic-response: false
  default-produces-media-type: application/json

logging.level:
  # It warns of each idle connection that MySQL has ended.
  com.zaxxer.hikari.pool.PoolBase: error
  # It warns of each record whose id is a primitive, and ids here are never left for it to fill in.
  com.baomidou.mybatisplus.core: error
  # It warns that the description is served, which the gateway needs.
  org.springdoc.core.events: error
