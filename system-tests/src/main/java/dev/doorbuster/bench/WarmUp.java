package dev.doorbuster.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/**
 * Loads one system for the least time, and on until each load's last two runs agree. The loads take turns, so that the
 * JIT compiler has seen all of them before any is measured.
 */
record WarmUp(Duration least, Wrk wrk) {
    private static final double AGREEMENT = 0.05;
    private static final int MOST_TIMES_THE_LEAST = 3;
    private static final Duration SHORTEST_RUN = Duration.ofSeconds(1);

    /** A system that is still loading its classes times out under a full load. */
    private static final Wrk GENTLY = new Wrk(32, SHORTEST_RUN, Duration.ZERO);

    void run(List<Turn> loads) throws Exception {
        var shortened = wrk.limitedTo(Duration.ofMillis(Math.clamp(
                least.toMillis() / (2L * loads.size()),
                SHORTEST_RUN.toMillis(),
                wrk.limit().toMillis())));
        var lastRates = new HashMap<Turn, Double>();
        var unsettled = new ArrayList<Turn>();
        var spent = Duration.ZERO;
        var next = least.isZero() ? List.<Turn>of() : loads;
        for (var load : next) {
            load.take(GENTLY);
        }
        while (!next.isEmpty() && spent.compareTo(least.multipliedBy(MOST_TIMES_THE_LEAST)) < 0) {
            unsettled.clear();
            for (var load : next) {
                var run = load.take(shortened);
                IO.println(Report.line(load.scenario().name(), load.system().name(), run));
                spent = spent.plus(run.elapsed());
                var last = lastRates.put(load, run.rate());
                if (last == null || Math.abs(run.rate() / last - 1) > AGREEMENT) {
                    unsettled.add(load);
                }
            }
            next = spent.compareTo(least) < 0 ? loads : List.copyOf(unsettled);
        }
        for (var load : unsettled) {
            IO.println("  (%s on %s has not settled: its last two runs differ by over %.0f%%)"
                    .formatted(load.scenario().name(), load.system().name(), 100 * AGREEMENT));
        }
    }
}
