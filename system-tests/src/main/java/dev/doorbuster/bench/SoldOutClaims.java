package dev.doorbuster.bench;

import java.util.List;

/** Claims on a sale whose last unit has gone, by buyers who did not win it. */
record SoldOutClaims() implements Scenario {
    private static final int STOCK = 100;

    @Override
    public String name() {
        return "sold-out";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(6.7, Yardstick.PEER), Target.beside(Yardstick.RELEASE));
    }

    @Override
    public Run run(Contender system, Wrk wrk) throws Exception {
        var buyers = system.buyers();
        try (var sale = system.openSale(STOCK)) {
            wrk.sendAll(system, sale.claimsBy(buyers.subList(0, STOCK)), sale.won());
            sale.awaitOrders(STOCK);
            var run = wrk.send(system, sale.claimsBy(buyers.subList(STOCK, buyers.size())), sale.soldOut());
            sale.audit(STOCK);
            return run;
        }
    }
}
