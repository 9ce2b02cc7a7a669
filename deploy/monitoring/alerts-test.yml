# promtool test rules alerts-test.yml
rule_files: [alerts.yml]

tests:
  - name: a system just within every bound is quiet
    interval: 15s
    input_series:
      - { series: 'up{job="gateway"}', values: 1x60 }
      - { series: 'up{job="user-service"}', values: 1x60 }
      - { series: 'up{job="shop-service"}', values: 1x60 }
      - { series: 'up{job="voucher-service"}', values: 1x60 }
      - { series: 'up{job="order-service"}', values: 1x60 }
      - { series: 'doorbuster_database_up{database="0"}', values: 1x60 }
      - { series: 'doorbuster_redis_up', values: 1x60 }
      - { series: 'doorbuster_reconciliation_open_differences{sandbox="false"}', values: 0x60 }
      - { series: 'doorbuster_reconciliation_open_differences{sandbox="true"}', values: 4x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="delivery"}', values: 29x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="release"}', values: 9x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="refund-alipay"}', values: 599x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="refund-wechat"}', values: 900x60 }
      - { series: 'doorbuster_outbox_failing_rows{topic="refund-wechat"}', values: 0x60 }
      - { series: 'doorbuster_refunds_sent_total{topic="refund-wechat"}', values: 0+150x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="evictions"}', values: 9x60 }
      - { series: 'doorbuster_books_differences', values: 0x60 }
      - { series: 'doorbuster_database_failures_total', values: 0x51 500x9 }
      - { series: 'doorbuster_draw_lag_seconds', values: 59x60 }
      - { series: 'doorbuster_problems_total{code="PRICE_CHANGED"}', values: 0x30 0+100x30 }
      - { series: 'doorbuster_problems_total{code="SOLD_OUT"}', values: 0+100x60 }
      - { series: 'hikaricp_connections_timeout_total', values: 0x50 28x10 }
      - { series: 'doorbuster_connections_cut_total{reason="memory"}', values: 0x50 280x10 }
      - { series: 'doorbuster_connections_cut_total{reason="stall"}', values: 0+100x60 }
      - { series: 'doorbuster_outbox_failing_rows{topic="notice"}', values: 0x30 1x60 }
      - { series: 'doorbuster_chore_failing{chore="shop-changes"}', values: 0x45 1x15 }
      - { series: 'doorbuster_chore_faults_total{chore="shop-changes"}', values: 1x60 }
      - { series: 'doorbuster_claims_total{outcome="WON"}', values: 0+600x60 }
      - { series: 'doorbuster_gate_syncs_total', values: 0+15x60 }
      - { series: 'doorbuster_claims_refused_total{status="503"}', values: 0x50 280x10 }
      - { series: 'doorbuster_claims_refused_total{status="429"}', values: 0+1000x60 }
      - { series: 'doorbuster_requests_shed_total{service="order-service"}', values: 0x50 280x10 }
      - { series: 'http_server_requests_seconds_count{uri="/api/me", status="401"}', values: 0+1000x60 }
      - { series: 'http_server_requests_seconds_count{uri="/api/me", status="503"}', values: 0+10x60 }
      - { series: 'http_server_requests_seconds_count{uri="/internal/releases", status="401"}', values: 1x60 }
      - { series: 'process_uptime_seconds', values: 60 1 60 1+15x60 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 15m
        exp_samples: []

  - name: each risk raises its alert
    interval: 15s
    input_series:
      - { series: 'doorbuster_database_up{database="0"}', values: 0x60 }
      - { series: 'doorbuster_redis_up', values: 0x60 }
      - { series: 'doorbuster_reconciliation_open_differences{sandbox="false"}', values: 1x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="delivery"}', values: 31x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="release"}', values: 11x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="refund-alipay"}', values: 601x60 }
      - { series: 'doorbuster_outbox_lag_seconds{topic="evictions"}', values: 11x60 }
      - { series: 'doorbuster_books_differences', values: 1x60 }
      - { series: 'doorbuster_database_failures_total', values: 0+1x60 }
      - { series: 'doorbuster_draw_lag_seconds', values: 61x60 }
      - { series: 'doorbuster_problems_total{code="PRICE_CHANGED"}', values: 0+2x60 }
      - { series: 'hikaricp_connections_timeout_total{job="shop-service"}', values: 0x50 32x10 }
      - { series: 'doorbuster_connections_cut_total{reason="memory"}', values: 0x50 320x10 }
      - { series: 'doorbuster_outbox_failing_rows{topic="notice"}', values: 1x60 }
      - { series: 'doorbuster_chore_failing{chore="shop-changes"}', values: 1x60 }
      - { series: 'doorbuster_chore_faults_total{chore="shop-changes"}', values: 0x30 1x30 }
      - { series: 'doorbuster_claims_total{outcome="WON"}', values: 0+600x60 }
      - { series: 'doorbuster_gate_syncs_total', values: 60x60 }
      - { series: 'doorbuster_claims_refused_total{status="503"}', values: 0x50 320x10 }
      - { series: 'doorbuster_requests_shed_total{service="order-service"}', values: 0x50 320x10 }
      - { series: 'http_server_requests_seconds_count{uri="/api/me", status="401"}', values: 0+1000x60 }
      - { series: 'http_server_requests_seconds_count{uri="/api/me", status="503"}', values: 0+30x60 }
      - { series: 'http_server_requests_seconds_count{uri="/internal/releases", status="401"}', values: 0+1x60 }
      - { series: 'process_uptime_seconds', values: 60 1 60 1 60 1+15x60 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing", alertname!="ServiceDown"})
        eval_time: 15m
        exp_samples:
          - { labels: '{alertname="DatabaseUnreachable"}', value: 1 }
          - { labels: '{alertname="RedisUnreachable"}', value: 1 }
          - { labels: '{alertname="OrdersUndelivered"}', value: 1 }
          - { labels: '{alertname="UnitsNotReleased"}', value: 1 }
          - { labels: '{alertname="GateNotSyncing"}', value: 1 }
          - { labels: '{alertname="RefundsWaiting"}', value: 1 }
          - { labels: '{alertname="BooksOutOfBalance"}', value: 1 }
          - { labels: '{alertname="BillsDiffer"}', value: 1 }
          - { labels: '{alertname="DatabaseWritesFailing"}', value: 1 }
          - { labels: '{alertname="DrawOverdue"}', value: 1 }
          - { labels: '{alertname="PricesOutOfDate"}', value: 1 }
          - { labels: '{alertname="PoolExhausted"}', value: 1 }
          - { labels: '{alertname="ConnectionsCut"}', value: 1 }
          - { labels: '{alertname="StaleReads"}', value: 1 }
          - { labels: '{alertname="InternalCallsRefused"}', value: 1 }
          - { labels: '{alertname="OutboxRowsFailing"}', value: 1 }
          - { labels: '{alertname="ChoreFailing"}', value: 1 }
          - { labels: '{alertname="ChoreCrashed"}', value: 1 }
          - { labels: '{alertname="ErrorAnswers"}', value: 1 }
          - { labels: '{alertname="ClaimsRefused"}', value: 1 }
          - { labels: '{alertname="RequestsShed"}', value: 1 }
          - { labels: '{alertname="ReplicaRestarting"}', value: 1 }

  - name: a service is down when no replica answers or none is found
    interval: 15s
    input_series:
      - { series: 'up{job="gateway", instance="a"}', values: 0x60 }
      - { series: 'up{job="gateway", instance="b"}', values: 1x60 }
      - { series: 'up{job="user-service"}', values: 0x60 }
      - { series: 'up{job="shop-service"}', values: 1x60 }
      - { series: 'up{job="voucher-service"}', values: 1x60 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 15m
        exp_samples:
          - { labels: '{alertname="ServiceDown"}', value: 2 }
