package dev.doorbuster.bench;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Buyers check out carts of two lines, at a few shops whose SKUs they all want. Filling the carts is not timed. */
record CartCheckouts() implements OwnScenario {
    private static final int SHOPS = 8;
    private static final int LINES = 2;
    private static final int PRICE_CENTS = 250;
    private static final Duration POLL = Duration.ofMillis(500);

    @Override
    public String name() {
        return "checkout";
    }

    @Override
    public List<Target> targets(Wrk wrk) {
        return List.of(Target.rate(2, Yardstick.RELEASE));
    }

    @Override
    public Run runOn(Doorbuster system, Wrk wrk) throws Exception {
        int carts = system.supply().enoughFor(this, wrk);
        var shopIds = Stream.generate(system.api()::openShop).limit(SHOPS).toList();
        var models =
                shopIds.stream().map(shopId -> modelCart(system, shopId, carts)).toList();
        handOut(system, models, carts);
        var checkouts = IntStream.range(0, carts)
                .mapToObj(n -> checkoutAt(shopIds.get(n % SHOPS))
                        .with("Authorization", system.buyers().get(n))
                        .withKey())
                .toList();

        var run = wrk.send(system, checkouts, new Expected(201, "\"status\":\"UNPAID\""));

        var ofShops = shopIds.stream().collect(joining(", ", "shop_id IN (", ")"));
        long reserved = reservedUnits(system, ofShops);
        int unpaid = expire(system, ofShops);
        if (unpaid != run.requests() || reserved != (long) unpaid * LINES) {
            throw new BenchFailure("%d checkouts of %d units left %d unpaid orders and %d reserved units"
                    .formatted(run.requests(), LINES, unpaid, reserved));
        }
        Poll.until("the expired orders' units to return", POLL, () -> reservedUnits(system, ofShops) == 0);
        return run;
    }

    private static Request checkoutAt(String shopId) {
        return Request.post("/api/cart/checkout", """
            {"shopId": "%s", "expectedTotalCents": %d, "receiver": {"name": "Buyer", "phone": "13700000001",
             "province": "Zhejiang", "city": "Hangzhou", "district": "Xihu", "address": "1 Market Street"}}""".formatted(shopId, LINES * PRICE_CENTS));
    }

    /** Lists a product, and returns a cart with one of each of its SKUs, as MySQL holds it. */
    private static String modelCart(Doorbuster system, String shopId, int stock) {
        var api = system.api();
        var skus = IntStream.range(0, LINES)
                .mapToObj(n -> Map.of("code", "S" + n, "priceCents", PRICE_CENTS, "stock", stock))
                .toList();
        var product = api.admin()
                .post("/api/shops/" + shopId + "/products", Map.of("name", "Green tea", "skus", skus))
                .expect(201);
        var buyer = api.buyer();
        for (var sku : product.json().required("skus")) {
            buyer.put("/api/cart/items/" + sku.required("id").asString(), Map.of("quantity", 1))
                    .expect(200);
        }
        return system.mysql()
                .sql("SELECT items FROM doorbuster_order_%d.cart WHERE buyer_id = ?"
                        .formatted(Long.parseLong(buyer.id()) % OrderHistory.DATABASES))
                .param(buyer.id())
                .query(String.class)
                .single();
    }

    /** The first buyers get the models in turn. */
    private static void handOut(Doorbuster system, List<String> models, int buyers) {
        for (int database = 0; database < OrderHistory.DATABASES; database++) {
            system.mysql()
                    .sql("""
                            REPLACE INTO doorbuster_order_%d.cart (buyer_id, items)
                            SELECT id, ELT(1 + MOD(n, :shops), :models)
                            FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY phone) - 1 AS n FROM doorbuster_user.account
                                  WHERE phone BETWEEN '+86199' AND CONCAT('+86199', LPAD(:buyers, 8, '0'))) buyer
                            WHERE MOD(id, :databases) = :database""".formatted(database))
                    .param("shops", SHOPS)
                    .param("models", models)
                    .param("buyers", buyers)
                    .param("databases", OrderHistory.DATABASES)
                    .param("database", database)
                    .update();
        }
    }

    /** Ends the unpaid orders' time to pay, so that they count against no later run. Returns how many there were. */
    private static int expire(Doorbuster system, String ofShops) {
        return IntStream.range(0, OrderHistory.SHARDS)
                .map(shard -> system.mysql()
                        .sql("UPDATE %s SET due_at = NOW() WHERE status = 'UNPAID' AND %s"
                                .formatted(OrderHistory.table(shard), ofShops))
                        .update())
                .sum();
    }

    private static long reservedUnits(Doorbuster system, String ofShops) {
        return system.mysql()
                .sql("SELECT SUM(reserved) FROM doorbuster_shop.sku WHERE " + ofShops)
                .query(Long.class)
                .single();
    }
}
