package dev.doorbuster.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Each buyer reads the sale, claims, reads the order and pays from the wallet. Its rate counts buyers, and its
 * latencies are those of single requests.
 *
 * @param whole whether all 20,000 go, however short the runs of this sitting are
 */
record Journeys(boolean whole) implements OwnScenario {
    private static final int BUYERS = 20_000;

    /** What journey.lua replaces with the id that the claim answered. */
    private static final String ORDER_ID = "<order>";

    /** journey.lua tells buyers apart by the bits of their id that their order's id repeats. */
    private static final int LANES = 1024;

    @Override
    public String name() {
        return "journey";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.RELEASE));
    }

    @Override
    public Scenario warmUp() {
        return new Journeys(false);
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        if (wrk.connections() > LANES) {
            throw new BenchFailure("journey takes at most %,d connections.".formatted(LANES));
        }
        var shopId = system.api().openShop();
        try (var sale = system.openSale(shopId, BUYERS, WalletPayments.PRICE_CENTS)) {
            var script = new Wrk.Script("journey.lua", fields(system, sale));
            long spentBefore = WalletPayments.spentCents(system);

            var run = whole ? wrk.runAll(system, script, BUYERS) : wrk.run(system, script);

            WalletPayments.audit(system, shopId, run.requests(), spentBefore);
            sale.awaitOrders(run.requests());
            sale.audit(run.requests());
            return run;
        }
    }

    private static List<String> fields(Doorbuster system, DoorbusterSale sale) {
        var fields = new ArrayList<String>();
        var host = system.url().getAuthority();
        Stream.of(
                        Request.get("/api/vouchers/" + sale.id()),
                        Request.post(sale.claimPath()),
                        Request.get("/api/orders/" + ORDER_ID),
                        WalletPayments.paymentOf(ORDER_ID))
                .forEach(
                        step -> fields.add(step.with("Authorization", "<token>").text(host)));
        fields.add(sale.id());
        for (int buyer = 0; buyer < BUYERS; buyer++) {
            fields.add(system.buyerIds().get(buyer));
            fields.add(system.buyers().get(buyer));
        }
        return fields;
    }
}
