package dev.doorbuster.bench;

import java.util.HashMap;
import java.util.Map;

/** How many orders, carts or devices to prepare for a run on one system. Preparing too many takes longer than the run. */
final class Supply {
    private static final double FIRST_GUESS_A_SECOND = 3000;
    private static final double MARGIN = 1.6;
    private static final int FEWEST = 2000;

    private final Map<Scenario, Double> bestRates = new HashMap<>();
    private final int most;

    Supply(int most) {
        this.most = most;
    }

    /** A run that is quicker than this allows for ends early, and the next gets more. */
    int enoughFor(Scenario scenario, Wrk wrk) {
        double rate = bestRates.getOrDefault(scenario, FIRST_GUESS_A_SECOND);
        return Math.clamp((long) (MARGIN * rate * wrk.limit().toMillis() / 1000), FEWEST, most);
    }

    void note(Scenario scenario, Run run) {
        bestRates.merge(scenario, run.rate(), Math::max);
    }
}
