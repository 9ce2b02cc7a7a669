package dev.doorbuster.bench;

import java.time.Instant;
import java.util.List;

/** A rush of winners, timed from the first request until the last order row is committed. */
record StoredOrders() implements Scenario {
    static final int WINNERS = 20_000;

    @Override
    public String name() {
        return "stored";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(28, Yardstick.PEER));
    }

    @Override
    public Scenario warmUp() {
        return new WinningClaims();
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        try (var sale = system.openSale(WINNERS)) {
            var run = wrk.sendAll(system, sale.claimsBy(system.buyers().subList(0, WINNERS)), sale.won());
            var atLastAnswer = system.cpu();
            sale.awaitOrders(WINNERS);
            var stored = run.endingAt(Instant.now()).plus(system.cpu().since(atLastAnswer));
            sale.audit(WINNERS);
            return stored;
        }
    }
}
