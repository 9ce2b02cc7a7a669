package dev.doorbuster.bench;

import java.util.List;

/** Claims on a sale with a unit for everyone. Orders are delivered meanwhile, and their CPU time counts. */
record WinningClaims() implements Scenario {
    /** So few make small batches, and a claim waits for a commit, which the peer's does not. */
    private static final int FEW_CONNECTIONS = 64;

    @Override
    public String name() {
        return "winning";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(
                Target.rate(wrk.connections() <= FEW_CONNECTIONS ? 1.5 : 3, Yardstick.PEER),
                Target.p99NoWorse(Yardstick.PEER),
                Target.beside(Yardstick.RELEASE));
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        return claim(system, wrk, system.buyers());
    }

    static Run claim(Contender system, Wrk wrk, List<String> buyers) throws Exception {
        try (var sale = system.openSale(buyers.size())) {
            var run = wrk.send(system, sale.claimsBy(buyers), sale.won());
            var atLastAnswer = system.cpu();
            sale.endDelivery(run.requests());
            var delivery = system.cpu().since(atLastAnswer);
            sale.audit(run.requests());
            return run.plus(delivery);
        }
    }
}
