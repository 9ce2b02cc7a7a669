package dev.doorbuster.bench;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;

/** 100,000 orders of one sale fall due in the same millisecond, while other buyers go on claiming it. */
record MassExpiry() implements Benchmark.Trial {
    private static final int ORDERS = 100_000;
    private static final Duration ALLOWED = Duration.ofMinutes(1);

    /** Long enough to give every order the deadline before it comes. */
    private static final Duration NOTICE = Duration.ofSeconds(8);

    /** Up to 1,000 claims a second, in runs of a second. */
    private static final Wrk CLAIMS = new Wrk(20, Duration.ofSeconds(1), Duration.ofMillis(20));

    private static final int CLAIMS_A_RUN = 1000;

    @Override
    public String name() {
        return "expiry";
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var buyers = system.buyers();
        if (buyers.size() < 2 * ORDERS) {
            throw new BenchFailure("expiry needs --buyers of at least " + 2 * ORDERS);
        }
        try (var orders = WonOrders.of(ORDERS, system, 800)) {
            var sale = orders.sale();
            var deadline = setDeadline(system, sale);
            Thread.sleep(Duration.between(Instant.now(), deadline));

            var runs = new ArrayList<Run>();
            int claims = 0;
            while (unitsBack(system, sale) < ORDERS) {
                if (Instant.now().isAfter(deadline.plus(ALLOWED))) {
                    throw new BenchFailure(
                            "Only %,d units were back after a minute".formatted(unitsBack(system, sale)));
                }
                var next = buyers.subList(ORDERS + claims, ORDERS + claims + CLAIMS_A_RUN);
                runs.add(CLAIMS.send(system, sale.claimsBy(next), sale.won()));
                claims += runs.getLast().requests();
            }
            var took = Duration.between(deadline, Instant.now());

            sale.awaitOrders(claims);
            sale.audit(claims);
            system.requireOrders(orders.shopId(), "EXPIRED", ORDERS);
            IO.println("  %,d orders closed and their units back on sale within %.1f s"
                    .formatted(ORDERS, took.toMillis() / 1e3));
            IO.println("  %,d claims won meanwhile: p50 %.0f ms, p99 of the worst second %.0f ms"
                    .formatted(
                            claims,
                            new Runs(runs).median(Run::p50Millis),
                            runs.stream().mapToDouble(Run::p99Millis).max().orElseThrow()));
        }
    }

    private static Instant setDeadline(Doorbuster system, DoorbusterSale sale) {
        var deadline = Instant.now().plus(NOTICE);
        for (int shard = 0; shard < OrderHistory.SHARDS; shard++) {
            system.mysql()
                    .sql("UPDATE " + OrderHistory.table(shard) + " SET pay_by = ?, due_at = pay_by WHERE voucher_id = "
                            + sale.id())
                    .param(Timestamp.from(deadline))
                    .update();
        }
        return deadline;
    }

    /** Every claim ever made, less those that still hold a unit. */
    private static int unitsBack(Doorbuster system, DoorbusterSale sale) {
        return system.mysql()
                .sql("SELECT seq - (stock - remaining) FROM doorbuster_voucher.sale WHERE voucher_id = " + sale.id())
                .query(Integer.class)
                .single();
    }
}
