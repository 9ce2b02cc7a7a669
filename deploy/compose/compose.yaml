# Doorbuster on one host. First run ../make-secrets on this directory. Your own settings go in settings.env, or in
# SERVICE.env for one service alone. It needs Compose 2.24.4 or later. See docs/operations.md.
name: doorbuster

x-parts:
  - &defaults ../config/services.conf
  - &settings { path: settings.env, required: false }
  - &build { context: ../.., dockerfile: deploy/image/service.Dockerfile }
  # MIRROR in .env stands in for Docker Hub, for the Dockerfile's syntax too.
  - &mirror
    MIRROR: ${MIRROR:-docker.io}
    BUILDKIT_SYNTAX: ${MIRROR:-docker.io}/docker/dockerfile:1
  - &secrets
    DOORBUSTER_SECRET: ${DOORBUSTER_SECRET:?run deploy/make-secrets deploy/compose}
    SPRING_DATA_REDIS_PASSWORD: ${REDIS_PASSWORD:?}
    SPRING_CLOUD_NACOS_DISCOVERY_PASSWORD: ${NACOS_PASSWORD:?}
  - &container
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    logging: { driver: local }
  - &sealed
    <<: *container
    read_only: true
    cap_drop: [ALL]
    # Netty unpacks its native library there.
    tmpfs: ["/tmp:exec,mode=1777"]
  - &service
    <<: *sealed
    mem_limit: 1g
    stop_grace_period: 45s
    depends_on:
      mysql: { condition: service_healthy }
      redis: { condition: service_healthy }
      nacos: { condition: service_healthy }
    healthcheck:
      # Without curl, which a JRE image need not have.
      test:
        - CMD
        - bash
        - -c
        - >-
          exec 3<>/dev/tcp/127.0.0.1/$$MANAGEMENT_SERVER_PORT &&
          printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n' >&3 && head -1 <&3 | grep -q ' 200'
      interval: 5s
      start_period: 5m

services:
  nginx:
    <<: *sealed
    image: ${REGISTRY:-doorbuster}/web:${TAG:-latest}
    build: { context: ../.., dockerfile: deploy/image/web.Dockerfile, args: *mirror }
    # IPv4 only. Docker would hand on every IPv6 client under one address, and so under one rate limit.
    ports: ["0.0.0.0:${HTTP_PORT:-80}:8080"]
    volumes: ["./nginx:/etc/nginx/site.d:ro"]
    depends_on:
      gateway: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:8080/"]
      interval: 5s

  gateway:
    <<: *service
    image: ${REGISTRY:-doorbuster}/gateway:${TAG:-latest}
    build: { <<: *build, args: { <<: *mirror, SERVICE: gateway } }
    # It rehearses claims with voucher-service.
    depends_on:
      voucher-service: { condition: service_healthy }
    env_file: [*defaults, *settings, { path: gateway.env, required: false }]
    environment: *secrets

  user-service:
    <<: *service
    image: ${REGISTRY:-doorbuster}/user-service:${TAG:-latest}
    build: { <<: *build, args: { <<: *mirror, SERVICE: user-service } }
    env_file: [*defaults, *settings, { path: user-service.env, required: false }]
    environment:
      <<: *secrets
      DOORBUSTER_MYSQL_PASSWORD: ${MYSQL_USERS_PASSWORD:?}

  shop-service:
    <<: *service
    image: ${REGISTRY:-doorbuster}/shop-service:${TAG:-latest}
    build: { <<: *build, args: { <<: *mirror, SERVICE: shop-service } }
    env_file: [*defaults, *settings, { path: shop-service.env, required: false }]
    environment:
      <<: *secrets
      DOORBUSTER_MYSQL_PASSWORD: ${MYSQL_SHOPS_PASSWORD:?}

  voucher-service:
    <<: *service
    image: ${REGISTRY:-doorbuster}/voucher-service:${TAG:-latest}
    build: { <<: *build, args: { <<: *mirror, SERVICE: voucher-service } }
    env_file: [*defaults, *settings, { path: voucher-service.env, required: false }]
    environment:
      <<: *secrets
      DOORBUSTER_MYSQL_PASSWORD: ${MYSQL_VOUCHERS_PASSWORD:?}

  order-service:
    <<: *service
    image: ${REGISTRY:-doorbuster}/order-service:${TAG:-latest}
    build: { <<: *build, args: { <<: *mirror, SERVICE: order-service } }
    env_file: [*defaults, *settings, { path: order-service.env, required: false }]
    environment:
      <<: *secrets
      DOORBUSTER_MYSQL_PASSWORD: ${MYSQL_ORDERS_PASSWORD:?}

  mysql:
    <<: *container
    image: ${MIRROR:-docker.io}/library/mysql:8.4
    stop_grace_period: 2m
    environment:
      MYSQL_ROOT_HOST: localhost
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?}
      MYSQL_USERS_PASSWORD: ${MYSQL_USERS_PASSWORD:?}
      MYSQL_SHOPS_PASSWORD: ${MYSQL_SHOPS_PASSWORD:?}
      MYSQL_VOUCHERS_PASSWORD: ${MYSQL_VOUCHERS_PASSWORD:?}
      MYSQL_ORDERS_PASSWORD: ${MYSQL_ORDERS_PASSWORD:?}
    volumes:
      - mysql:/var/lib/mysql
      - ../config/mysql.cnf:/etc/mysql/conf.d/doorbuster.cnf:ro
      - ../config/create-databases.sh:/docker-entrypoint-initdb.d/create-databases.sh:ro
    healthcheck:
      # Over TCP, which stays closed until the databases are made.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]
      interval: 5s
      start_period: 5m

  redis:
    <<: *sealed
    image: ${MIRROR:-docker.io}/library/redis:8
    user: redis
    command: [sh, /config/start-redis.sh]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    volumes:
      - redis:/data
      - ../config/start-redis.sh:/config/start-redis.sh:ro
    healthcheck:
      test: [CMD, redis-cli, -e, DBSIZE]
      interval: 5s

  nacos:
    <<: *container
    image: ${MIRROR:-docker.io}/nacos/nacos-server:v3.1.0
    entrypoint: [sh, /config/start-nacos.sh]
    env_file: [../config/nacos.conf]
    environment:
      NACOS_PASSWORD: ${NACOS_PASSWORD:?}
      NACOS_AUTH_TOKEN: ${NACOS_AUTH_TOKEN:?}
      NACOS_AUTH_IDENTITY_VALUE: ${NACOS_AUTH_IDENTITY_VALUE:?}
    volumes:
      - ../config/nacos-ready.sh:/config/nacos-ready.sh:ro
      - ../config/start-nacos.sh:/config/start-nacos.sh:ro
    healthcheck:
      test: [CMD, sh, /config/nacos-ready.sh]
      interval: 10s
      start_period: 5m

  prometheus:
    <<: *sealed
    profiles: [monitoring]
    image: ${MIRROR:-docker.io}/prom/prometheus:v3.13.5
    volumes:
      - prometheus:/prometheus
      - ../monitoring:/etc/prometheus:ro

  grafana:
    <<: *container
    profiles: [monitoring]
    image: ${MIRROR:-docker.io}/grafana/grafana:13.4.1
    # Reach it through an SSH tunnel.
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?}
    volumes:
      - grafana:/var/lib/grafana
      - ../monitoring/grafana-datasource.yml:/etc/grafana/provisioning/datasources/doorbuster.yml:ro
      - ../monitoring/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/doorbuster.yml:ro
      - ../monitoring/dashboard.json:/etc/grafana/dashboards/doorbuster.json:ro

volumes:
  mysql:
  redis:
  prometheus:
  grafana:
