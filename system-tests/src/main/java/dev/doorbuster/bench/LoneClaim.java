package dev.doorbuster.bench;

import java.time.Duration;
import java.util.List;

/** One winning claim at a time, with a rest between them in which the last one's order is delivered. */
record LoneClaim() implements Scenario {
    private static final int CLAIMS = 60;
    private static final Duration REST = Duration.ofMillis(50);

    @Override
    public String name() {
        return "lone";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.p50Under(10), Target.beside(Yardstick.PEER));
    }

    @Override
    public Scenario warmUp() {
        return new WinningClaims();
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        return WinningClaims.claim(
                system, new Wrk(1, wrk.limit(), REST), system.buyers().subList(0, CLAIMS));
    }
}
