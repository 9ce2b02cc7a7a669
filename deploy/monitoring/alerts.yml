# docs/operations.md says what to do about each.
groups:
  - name: doorbuster
    rules:
      - alert: ServiceDown
        expr: |
          max by (job) (up) == 0
          or absent(up{job="gateway"})
          or absent(up{job="user-service"})
          or absent(up{job="shop-service"})
          or absent(up{job="voucher-service"})
          or absent(up{job="order-service"})
        for: 1m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "No replica of {{ $labels.job }} answers." }

      - alert: DatabaseUnreachable
        expr: min by (job, database) (doorbuster_database_up) == 0
        for: 1m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "{{ $labels.job }} cannot read its database {{ $labels.database }}." }

      # A server that is read-only or out of disk still answers the probe above. A failover is over before this fires.
      - alert: DatabaseWritesFailing
        expr: sum by (job) (rate(doorbuster_database_failures_total[2m])) > 0
        for: 3m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "MySQL keeps failing requests to {{ $labels.job }}." }

      - alert: RedisUnreachable
        expr: min by (job) (doorbuster_redis_up) == 0
        for: 1m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "{{ $labels.job }} cannot reach Redis." }

      - alert: OrdersUndelivered
        expr: max by (job, topic) (doorbuster_outbox_lag_seconds{topic="delivery"}) > 30
        for: 1m
        labels: { severity: page, promise: P3 }
        annotations: { summary: "Won claims are not becoming orders." }

      - alert: UnitsNotReleased
        expr: max by (job, topic) (doorbuster_outbox_lag_seconds{topic=~"release|settlement"}) > 10
        for: 1m
        labels: { severity: page, promise: P4 }
        annotations: { summary: "Units of closed orders are not going back on sale." }

      - alert: GateNotSyncing
        expr: |
          sum(rate(doorbuster_claims_total[1m])) > 1
          unless sum(rate(doorbuster_gate_syncs_total[2m])) > 0
        for: 1m
        labels: { severity: page, promise: P4 }
        annotations: { summary: "Claims arrive, but no gate is synced with its ledger." }

      # A long queue that moves at its provider's pace, with no failure, needs nobody.
      - alert: RefundsWaiting
        expr: |
          max by (job, topic) (doorbuster_outbox_lag_seconds{topic=~"refund.*"}) > 600
          unless (
            sum by (job, topic) (rate(doorbuster_refunds_sent_total[2m])) > 0.5
            and max by (job, topic) (doorbuster_outbox_failing_rows) == 0
          )
        for: 1m
        labels: { severity: page, promise: P5 }
        annotations: { summary: "A refund has waited for over ten minutes." }

      - alert: BooksOutOfBalance
        expr: max by (job) (doorbuster_books_differences) > 0
        for: 1m
        labels: { severity: page, promise: P11 }
        annotations: { summary: "The journal does not agree with the payments, orders, wallets or payouts." }

      - alert: DrawOverdue
        expr: max(doorbuster_draw_lag_seconds) > 60
        for: 1m
        labels: { severity: page, promise: P12 }
        annotations: { summary: "A sale has started, and its draw has not been made." }

      # An edit of a price makes a burst. Only a page that goes on showing the old one makes it last.
      - alert: PricesOutOfDate
        expr: sum(rate(doorbuster_problems_total{code="PRICE_CHANGED"}[2m])) > 0.1
        for: 10m
        labels: { severity: ticket, promise: P13 }
        annotations: { summary: "Buyers keep being shown totals that no longer hold." }

      - alert: PoolExhausted
        expr: |
          sum by (job) (rate(hikaricp_connections_timeout_total[5m])) > 0.1
          unless min by (job) (min_over_time(doorbuster_database_up[6m])) == 0
        for: 1m
        labels: { severity: ticket, promise: P10 }
        annotations: { summary: "Requests to {{ $labels.job }} fail because others hold all its connections to MySQL." }

      - alert: ConnectionsCut
        expr: sum(rate(doorbuster_connections_cut_total{reason="memory"}[5m])) > 1
        for: 1m
        labels: { severity: ticket, promise: P10 }
        annotations: { summary: "The gateways have cut over 300 connections in five minutes to stay within their memory." }

      - alert: StaleReads
        expr: max by (job, topic) (doorbuster_outbox_lag_seconds{topic="evictions"}) > 10
        for: 1m
        labels: { severity: ticket, promise: P7 }
        annotations: { summary: "{{ $labels.job }} is not evicting what changed from its caches." }

      - alert: InternalCallsRefused
        expr: sum by (job) (rate(http_server_requests_seconds_count{uri=~"/internal/.*", status="401"}[5m])) > 0
        for: 1m
        labels: { severity: ticket, promise: P8 }
        annotations: { summary: "{{ $labels.job }} gets internal calls without the right secret." }

      - alert: BillsDiffer
        expr: max(doorbuster_reconciliation_open_differences{sandbox="false"}) > 0
        for: 10m
        labels: { severity: ticket, promise: P11 }
        annotations: { summary: "The providers' bills and the journal have {{ $value }} differences that nobody has resolved." }

      - alert: OutboxRowsFailing
        expr: max by (job, topic) (doorbuster_outbox_failing_rows) > 0
        for: 10m
        labels: { severity: ticket, promise: P9 }
        annotations: { summary: "{{ $labels.job }} keeps failing to send rows of {{ $labels.topic }}." }

      - alert: ChoreFailing
        expr: max by (job, chore) (doorbuster_chore_failing) == 1
        for: 5m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "{{ $labels.chore }} keeps failing in {{ $labels.job }}." }

      - alert: ChoreCrashed
        expr: sum by (job, chore) (increase(doorbuster_chore_faults_total[30m])) > 0
        for: 1m
        labels: { severity: ticket, promise: P9 }
        annotations: { summary: "A round of {{ $labels.chore }} in {{ $labels.job }} failed, and not for an outage." }

      - alert: ErrorAnswers
        expr: |
          sum by (job) (rate(http_server_requests_seconds_count{status=~"5.."}[5m]))
          / sum by (job) (rate(http_server_requests_seconds_count{uri=~"/api/.*|/internal/.*|UNKNOWN"}[5m])) > 0.02
        for: 5m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "{{ $labels.job }} fails over 2% of its requests." }

      # A sale lasts seconds, so the window keeps its refusals in view for long enough to fire.
      - alert: ClaimsRefused
        expr: sum(rate(doorbuster_claims_refused_total{status="503"}[5m])) > 1
        for: 1m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "The gateways have answered over 300 claims with 503 in five minutes." }

      - alert: RequestsShed
        expr: sum by (service) (rate(doorbuster_requests_shed_total[5m])) > 1
        for: 1m
        labels: { severity: page, promise: P9 }
        annotations: { summary: "The gateways have refused over 300 requests to {{ $labels.service }} in five minutes." }

      - alert: ReplicaRestarting
        expr: resets(process_uptime_seconds[30m]) > 2
        for: 1m
        labels: { severity: ticket, promise: P9 }
        annotations: { summary: "{{ $labels.instance }} of {{ $labels.job }} keeps restarting." }
