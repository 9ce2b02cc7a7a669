package dev.doorbuster.bench;

import static dev.doorbuster.bench.Purchases.ORDERED;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;

/** Finds order-service's peak, offers it ten times as much, and measures it again. Another route is watched throughout. */
record Overload() implements Benchmark.Trial {
    /** A load, and what one user of {@code /api/me} saw meanwhile. */
    private record Watched<T>(T load, Run bystander) {}

    private static final int TIMES = 10;

    /** A connection rests only once it has its answer, so fewer requests are sent than are aimed at. */
    private static final int AIMED_TIMES = 12;

    /** The gateway's bound for one service. So many connections wait for an answer, and as many again are refused. */
    private static final int ADMITTED = 512;

    private static final int CALM_CONNECTIONS = 64;
    private static final int WARM_UP_RUNS = 4;
    private static final Duration REST = Duration.ofMillis(100);

    @Override
    public String name() {
        return "overload";
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var purchases = Purchases.at(system);
        var calm = new Wrk(CALM_CONNECTIONS, wrk.limit(), Duration.ZERO);
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            var warmUp = flood(system, new Wrk(2 * ADMITTED, wrk.limit(), REST), purchases.next());
            IO.println(
                    "  warm-up: %,.0f orders a second".formatted(warmUp.load().usefulRate()));
        }
        var before = send(system, calm, purchases.next());
        var rest = Duration.ofMillis((long) (1000.0 * ADMITTED / (AIMED_TIMES * before.rate())));
        var afterwards = purchases.next();
        var overload = flood(system, new Wrk(2 * ADMITTED, wrk.limit(), rest), purchases.next());
        var after = send(system, calm, afterwards); // At once, and it fails on any refusal.

        var flood = overload.load();
        IO.println(Report.line("before", system, before));
        IO.println(Report.line("overload", system, flood.run()));
        IO.println(Report.line("/api/me", system, overload.bystander()));
        IO.println(Report.line("after", system, after));
        IO.println("  %,d requests were refused, and %,.0f a second served; %,d MB resident"
                .formatted(flood.refused(), flood.usefulRate(), Memory.resident(system)));
        judge(flood, wrk.limit(), Math.max(before.rate(), after.rate()));
    }

    private static Run send(Doorbuster system, Wrk wrk, List<Request> orders) throws Exception {
        return watch(system, wrk.limit(), () -> wrk.send(system, orders, ORDERED))
                .load();
    }

    private static Watched<Wrk.Flood> flood(Doorbuster system, Wrk wrk, List<Request> orders) throws Exception {
        return watch(system, wrk.limit(), () -> wrk.flood(system, orders, ORDERED));
    }

    private static <T> Watched<T> watch(Doorbuster system, Duration limit, Callable<T> load) throws Exception {
        var reads = system.buyers().stream()
                .limit(limit.dividedBy(REST) + 1)
                .map(buyer -> Request.get("/api/me").with("Authorization", buyer))
                .toList();
        try (var thread = Executors.newSingleThreadExecutor()) {
            var bystander =
                    thread.submit(() -> new Wrk(1, limit, REST).send(system, reads, new Expected(200, "\"nickname\"")));
            return new Watched<>(load.call(), bystander.get());
        }
    }

    /** Requests are sent for {@code limit}, and the run then waits for the last answers. */
    private static void judge(Wrk.Flood flood, Duration limit, double peak) {
        double offered = 1000.0 * flood.run().requests() / limit.toMillis() / peak;
        double kept = 100 * flood.usefulRate() / peak;
        var result = "%.0f%% of the peak kept at %.1f times the peak, target at least 80%% at %d times"
                .formatted(kept, offered, TIMES);
        IO.println("  => overload: " + Target.verdict(result, kept >= 80 && offered >= TIMES));
    }
}
