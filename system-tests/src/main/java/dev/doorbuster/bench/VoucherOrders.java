package dev.doorbuster.bench;

import java.util.List;

/** Each buyer orders one ordinary voucher. */
record VoucherOrders() implements OwnScenario {
    @Override
    public String name() {
        return "order";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(3, Yardstick.RELEASE));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        try (var purchases = Purchases.at(system)) {
            var run = wrk.send(system, purchases.next(system.supply().enoughFor(this, wrk)), Purchases.ORDERED);
            system.requireOrders(purchases.shopId(), "UNPAID", run.requests());
            return run;
        }
    }
}
