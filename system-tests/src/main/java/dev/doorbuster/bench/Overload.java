package dev.doorbuster.bench;

import static dev.doorbuster.bench.Purchases.ORDERED;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;

/**
 * Finds order-service's peak, offers it three and then ten times as much, and measures it again. Another route is
 * watched throughout. The generator shares the machine, so it says which multiple it reached.
 */
record Overload() implements Benchmark.Trial {
    /** A load, and what one user of {@code /api/me} saw meanwhile. */
    private record Watched<T>(T load, Run bystander) {}

    private static final int MILD_TIMES = 3;
    private static final int TIMES = 10;
    private static final int LEAST_PERCENT = 80;

    /** A connection rests only once it has its answer, so fewer requests are sent than are aimed at. */
    private static final double AIM_HIGHER = 1.3;

    /** So many connections wait for an answer, in two batches and their queue, and the others are refused. */
    private static final int ADMITTED = 1024;

    private static final int CALM_CONNECTIONS = 256;

    private static final int MOST_REQUESTS = 1_000_000;
    private static final Duration REST = Duration.ofMillis(100);

    @Override
    public String name() {
        return "overload";
    }

    @Override
    public List<Scenario> warmUps() {
        return List.of(new VoucherOrders());
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        var calm = new Wrk(CALM_CONNECTIONS, wrk.limit(), Duration.ZERO);
        var before = new VoucherOrders().run(system, calm);
        IO.println(Report.line("before", system.name(), before));
        try (var purchases = Purchases.at(system)) {
            flood(purchases, wrk, TIMES * before.rate()); // Warms the refusals up.
        }

        Watched<Wrk.Flood> mild;
        try (var purchases = Purchases.at(system)) {
            mild = flood(purchases, wrk, MILD_TIMES * before.rate());
        }
        try (var purchases = Purchases.at(system)) {
            var afterwards = purchases.next(system.supply().enoughFor(new VoucherOrders(), calm));
            var full = flood(purchases, wrk, TIMES * before.rate());
            // At once, and it fails on any refusal.
            var after = watch(system, calm.limit(), () -> calm.send(system, afterwards, ORDERED))
                    .load();

            double peak = Math.max(before.rate(), after.rate());
            IO.println("  " + describe(system, mild, peak));
            var finding = describe(system, full, peak);
            IO.println(Report.line("after", system.name(), after));
            IO.println("  %,d MB resident".formatted(Memory.resident(system)));
            IO.println("  => overload: "
                    + Target.verdict(
                            "%s, target at least %d%% at %d times".formatted(finding, LEAST_PERCENT, TIMES),
                            100 * full.load().usefulRate() / peak >= LEAST_PERCENT
                                    && full.load().offeredRate() / peak >= TIMES));
        }
    }

    private static Watched<Wrk.Flood> flood(Purchases purchases, Wrk wrk, double rate) throws Exception {
        int connections = Math.max(wrk.connections(), 2 * ADMITTED);
        double aimedRate = AIM_HIGHER * rate;
        var rest = Duration.ofMillis((long) (1000 * (connections - ADMITTED) / aimedRate));
        var orders = purchases.next(
                (int) Math.min(MOST_REQUESTS, 1.5 * aimedRate * wrk.limit().toSeconds()));
        var flood = new Wrk(connections, wrk.limit(), rest);
        return watch(purchases.system(), wrk.limit(), () -> flood.flood(purchases.system(), orders, ORDERED));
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

    /** Prints the flood's figures, and returns its outcome in words. */
    private static String describe(Doorbuster system, Watched<Wrk.Flood> watched, double peak) {
        var flood = watched.load();
        IO.println(Report.line("overload", system.name(), flood.run()));
        IO.println(Report.cpu(new Runs(List.of(flood.run()))));
        IO.println(Report.line("/api/me", system.name(), watched.bystander()));
        return "%,.0f served a second and %,d refused: %.0f%% of the peak kept at %.1f times the peak"
                .formatted(
                        flood.usefulRate(),
                        flood.refused(),
                        100 * flood.usefulRate() / peak,
                        flood.offeredRate() / peak);
    }
}
