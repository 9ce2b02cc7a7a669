package dev.doorbuster.bench;

import java.util.List;
import java.util.stream.IntStream;

/** A shop's staff redeem codes, each under an idempotency key of its own. */
record Redemptions() implements OwnScenario {
    /** Each may send 100 requests a second. */
    private static final int STAFF = 128;

    @Override
    public String name() {
        return "redemption";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.RELEASE));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        int count = system.supply().enoughFor(this, wrk);
        try (var orders = WonOrders.of(count, system, 0)) { // Free, so they have their codes at once.
            var staff = hire(system, orders.shopId());
            var codes = orders.column("redemption_code");
            var redemptions = IntStream.range(0, codes.size())
                    .mapToObj(i -> Request.post(
                                    "/api/shops/" + orders.shopId() + "/redemptions",
                                    "{\"code\": \"" + codes.get(i) + "\"}")
                            .with("Authorization", staff.get(i % STAFF))
                            .withKey())
                    .toList();

            var run = wrk.send(system, redemptions, new Expected(201, "\"orderId\":\""));

            system.requireOrders(orders.shopId(), "REDEEMED", run.requests());
            return run;
        }
    }

    /** Makes the last buyers the shop's managers, and returns their tokens. */
    private static List<String> hire(Doorbuster system, String shopId) {
        system.mysql()
                .sql("""
                        INSERT INTO doorbuster_shop.staff (shop_id, user_id)
                        SELECT :shop, id FROM doorbuster_user.account WHERE id IN (:staff)""")
                .param("shop", Long.parseLong(shopId))
                .param("staff", system.buyerIds().reversed().subList(0, STAFF))
                .update();
        return system.buyers().reversed().subList(0, STAFF);
    }
}
