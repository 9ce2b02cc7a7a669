package dev.doorbuster.bench;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * As a scenario, buyers enter a draw, beside the peer's winning claims, since it has no draw. As a trial, a draw of a
 * million entries takes place.
 */
record Draw() implements Scenario, Benchmark.Trial {
    private static final int ENTRIES = 1_000_000;
    private static final int UNITS = 100;
    private static final int READERS = 20_000;
    private static final int ROWS_AT_ONCE = 100_000;
    private static final Duration ALLOWED = Duration.ofSeconds(30);
    private static final Expected TICKET = new Expected(200, "\"ticket\":");

    /** Above the id of every account. */
    private static final long MADE_UP_BUYERS = 1L << 40;

    @Override
    public String name() {
        return "draw";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(1, Yardstick.PEER));
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        if (!(system instanceof Doorbuster ours)) {
            return WinningClaims.claim(system, wrk, system.buyers());
        }
        try (var draw = ours.openDraw(UNITS)) {
            var run = wrk.send(ours, by(ours.buyers(), Request.put(placeIn(draw))), TICKET);
            long waiting = ours.api().audit(draw.id()).number("waiting");
            if (waiting != run.requests()) {
                throw new BenchFailure(run.requests() + " buyers got a ticket, but MySQL holds " + waiting);
            }
            return run;
        }
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var readers = system.buyers().stream().limit(READERS).toList();
        try (var small = system.openDraw(UNITS);
                var large = system.openDraw(UNITS)) {
            for (var draw : List.of(small, large)) {
                wrk.sendAll(system, by(readers, Request.put(placeIn(draw))), TICKET);
            }
            fillUp(system, large, readers.size());
            system.api().startIn(small.id(), Duration.ZERO);
            Poll.until("the small draw", Duration.ofMillis(100), () -> isServed(system, small));

            timeTheDraw(system, large);

            for (var draw : List.of(small, large, small, large)) {
                var run = wrk.sendAll(
                        system, by(readers, Request.get(placeIn(draw))), new Expected(200, "\"drawnPlace\":"));
                IO.println("  places in a line of %,9d: %,6.0f a second, p99 %.0f ms"
                        .formatted(draw.equals(large) ? ENTRIES : readers.size(), run.rate(), run.p99Millis()));
            }
        }
    }

    /** Each look at the heap collects the garbage, and that time counts too. */
    private static void timeTheDraw(Doorbuster system, DoorbusterSale draw) throws Exception {
        long before = liveHeap(system);
        var peak = new AtomicLong(before);
        var from = Instant.now();
        system.api().startIn(draw.id(), Duration.ZERO);
        Poll.until("the large draw", Duration.ofMillis(300), () -> {
            if (isServed(system, draw)) {
                return true;
            }
            peak.accumulateAndGet(liveHeap(system), Math::max);
            return false;
        });
        draw.awaitOrders(UNITS);
        var took = Duration.between(from, Instant.now());
        draw.audit(UNITS);

        IO.println("  voucher-service's live heap: %d MB before, %d MB at most, %d MB after"
                .formatted(before, peak.get(), liveHeap(system)));
        IO.println("  => draw: "
                + Target.verdict(
                        "%,d entries to the first order in %.1f s, target within %d s"
                                .formatted(ENTRIES, took.toMillis() / 1e3, ALLOWED.toSeconds()),
                        took.compareTo(ALLOWED) <= 0));
    }

    /** By SQL, as the benchmark has fewer buyers than that. */
    private static void fillUp(Doorbuster system, DoorbusterSale draw, int entered) {
        var mysql = system.mysql();
        for (int last = entered; last < ENTRIES; last += ROWS_AT_ONCE) {
            mysql.sql("""
                            INSERT INTO doorbuster_voucher.waitlist (voucher_id, buyer_id, ticket)
                            WITH RECURSIVE entry (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM entry WHERE n < %d)
                            SELECT %s, %d + n, n FROM entry""".formatted(last + 1, Math.min(ENTRIES, last + ROWS_AT_ONCE), draw.id(), MADE_UP_BUYERS))
                    .update();
        }
        mysql.sql("UPDATE doorbuster_voucher.sale SET tickets = ?, waiting = tickets WHERE voucher_id = " + draw.id())
                .param(ENTRIES)
                .update();
    }

    private static boolean isServed(Doorbuster system, DoorbusterSale draw) {
        return system.mysql()
                .sql("SELECT seq > 0 FROM doorbuster_voucher.sale WHERE voucher_id = " + draw.id())
                .query(Boolean.class)
                .single();
    }

    private static long liveHeap(Doorbuster system) {
        return Memory.liveHeap(system, "voucher-service");
    }

    private static String placeIn(DoorbusterSale draw) {
        return "/api/vouchers/" + draw.id() + "/waitlist/me";
    }

    private static List<Request> by(List<String> buyers, Request request) {
        return buyers.stream()
                .map(buyer -> request.with("Authorization", buyer))
                .toList();
    }
}
