package dev.doorbuster.bench;

import java.util.List;
import java.util.stream.IntStream;

/** Buyers pay for a claimed voucher from their wallets. */
record WalletPayments() implements OwnScenario {
    /** What happens between the preparation and the first payment. */
    @FunctionalInterface
    interface Interlude {
        void run() throws Exception;
    }

    static final int PRICE_CENTS = 80;
    static final Expected PAID = new Expected(200, "\"status\":\"PAID\"");

    @Override
    public String name() {
        return "payment";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.RELEASE));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        return runAfter(() -> {}, system, wrk);
    }

    Run runAfter(Interlude interlude, Doorbuster system, Wrk wrk) throws Exception {
        try (var orders = WonOrders.of(system.supply().enoughFor(this, wrk), system, PRICE_CENTS)) {
            var ids = orders.column("id");
            var payments = IntStream.range(0, ids.size())
                    .mapToObj(i -> paymentOf(ids.get(i))
                            .with("Authorization", system.buyers().get(i)))
                    .toList();
            long spentBefore = spentCents(system);
            interlude.run();

            var run = wrk.send(system, payments, PAID);

            audit(system, orders.shopId(), run.requests(), spentBefore);
            return run;
        }
    }

    static Request paymentOf(String orderId) {
        return Request.post("/api/orders/" + orderId + "/payments", "{\"method\": \"BALANCE\"}");
    }

    /** Fails unless the shop has exactly so many paid orders, and the wallets have given exactly their price. */
    static void audit(Doorbuster system, String shopId, int payments, long spentBefore) {
        system.requireOrders(shopId, "PAID", payments);
        long spent = spentCents(system) - spentBefore;
        if (spent != (long) payments * PRICE_CENTS) {
            throw new BenchFailure(
                    "%d payments of %d cents took %d from the wallets".formatted(payments, PRICE_CENTS, spent));
        }
    }

    /** All that the wallets were given, less what they hold. */
    static long spentCents(Doorbuster system) {
        return IntStream.range(0, OrderHistory.DATABASES)
                .mapToLong(database -> system.mysql()
                        .sql("""
                        SELECT (SELECT COALESCE(SUM(amount_cents), 0) FROM doorbuster_order_%1$d.wallet_entry WHERE amount_cents > 0)
                             - (SELECT COALESCE(SUM(balance_cents), 0) FROM doorbuster_order_%1$d.wallet)""".formatted(database))
                        .query(Long.class)
                        .single())
                .sum();
    }
}
