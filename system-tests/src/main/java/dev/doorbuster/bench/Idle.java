package dev.doorbuster.bench;

import java.time.Duration;

/** The CPU that the system uses with no request at all. */
record Idle() implements Benchmark.Trial {
    private static final Duration SETTLING = Duration.ofSeconds(30);
    private static final Duration WINDOW = Duration.ofSeconds(30);
    private static final int MOST_PERCENT = 5;

    @Override
    public String name() {
        return "idle";
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        Thread.sleep(SETTLING);
        var before = system.cpu();
        Thread.sleep(WINDOW);
        var used = system.cpu().since(before);
        used.byProcess().forEach((name, time) -> IO.println("  %-16s %4.1f%%".formatted(name, percent(time))));
        double total = percent(used.total());
        IO.println("  => idle: "
                + Target.verdict(
                        "%.1f%% of a core, target under %d%%".formatted(total, MOST_PERCENT), total < MOST_PERCENT));
    }

    private static double percent(Duration used) {
        return 100.0 * used.toMillis() / WINDOW.toMillis();
    }
}
