spring.cloud.gateway.server.webflux.routes:
  - id: order-service
    uri: lb://order-service
    order: 1
    predicates:
      - Path=/api/shops/*/redemptions
  - id: elsewhere
    uri: lb://shop-service
    predicates:
      - Path=/blog/**, /api/shops/7/**
  - id: filtered
    uri: lb://order-service
    predicates:
      - name: Path
        args.patterns: /api/shops/8/redemptions
    filters:
      - AddResponseHeader=X-Till, 8
