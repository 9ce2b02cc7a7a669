package dev.doorbuster.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Orders of an ordinary voucher in a fresh shop. They are deleted at the end, as a buyer may have only a few unpaid. */
record Purchases(Doorbuster system, String shopId, String voucherId) implements AutoCloseable {
    static final Expected ORDERED = new Expected(201, "\"status\":\"UNPAID\"");

    static Purchases at(Doorbuster system) {
        var shopId = system.api().openShop();
        var terms = Map.of("payWithinSeconds", Doorbuster.PAY_WITHIN_SECONDS);
        return new Purchases(system, shopId, system.api().listVoucher(shopId, terms));
    }

    /** The buyers take turns. */
    List<Request> next(int count) {
        var buyers = system.buyers();
        var purchase = Request.post("/api/orders", "{\"voucherId\": \"" + voucherId + "\"}");
        return IntStream.range(0, count)
                .mapToObj(n -> purchase.with("Authorization", buyers.get(n % buyers.size()))
                        .withKey())
                .toList();
    }

    @Override
    public void close() {
        for (int shard = 0; shard < OrderHistory.SHARDS; shard++) {
            system.mysql()
                    .sql("DELETE FROM %s WHERE voucher_id = %s".formatted(OrderHistory.table(shard), voucherId))
                    .update();
        }
    }
}
