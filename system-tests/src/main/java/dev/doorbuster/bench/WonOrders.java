package dev.doorbuster.bench;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** The stored orders of a sale in a fresh shop, one for each of the first buyers, made ready for a run. */
record WonOrders(Doorbuster system, String shopId, DoorbusterSale sale) implements AutoCloseable {
    /** Claims go quickest in large batches, whatever the sitting's connections. */
    private static final Wrk RUSH = new Wrk(512, Duration.ZERO, Duration.ZERO);

    /** The sale has a unit left for each of the other buyers. */
    static WonOrders of(int count, Doorbuster system, int priceCents) throws Exception {
        var shopId = system.api().openShop();
        var sale = system.openSale(shopId, system.buyers().size(), priceCents);
        RUSH.sendAll(system, sale.claimsBy(system.buyers().subList(0, count)), sale.won());
        sale.awaitOrders(count);
        return new WonOrders(system, shopId, sale);
    }

    /** One column of every order, in the order of {@link Doorbuster#buyers()}. */
    List<String> column(String name) {
        var tables = IntStream.range(0, OrderHistory.SHARDS)
                .mapToObj(shard -> "SELECT %s, buyer_id AS buyer FROM %s WHERE voucher_id = %s"
                        .formatted(name, OrderHistory.table(shard), sale.id()));
        return system.mysql()
                .sql(tables.collect(joining(" UNION ALL ", "", " ORDER BY buyer")))
                .query((row, _) -> row.getString(1))
                .list();
    }

    @Override
    public void close() {
        sale.close();
    }
}
