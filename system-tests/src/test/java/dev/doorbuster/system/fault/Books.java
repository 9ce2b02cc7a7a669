package dev.doorbuster.system.fault;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** What MySQL holds of one round's shop, read from all of its databases at one instant and past the services. */
record Books(
        Stock sale,
        Stock sku,
        List<Claim> claims,
        List<Order> orders,
        List<Entry> entries,
        List<Wallet> wallets,
        List<Trade> trades,
        List<Event> journal) {
    /** {@code opening} is the total that the round began with. */
    record Stock(long opening, long total, long free) {}

    record Claim(String orderId, String buyerId, boolean live) {}

    /** {@code note} holds the key of the checkout that made it. */
    record Order(
            String id,
            String buyerId,
            boolean flash,
            String status,
            long totalCents,
            long refundedCents,
            long units,
            String note,
            boolean overdue) {
        boolean live() {
            return !Set.of("CANCELLED", "EXPIRED", "INVALID", "REFUNDED").contains(status);
        }
    }

    record Entry(String buyerId, String reason, long amountCents, String orderId) {}

    /** Money that a provider has taken. {@code heldCents} has not gone back, and all of a {@code surplus} must. */
    record Trade(String orderId, boolean surplus, long heldCents) {}

    /** {@code outside} if its money moved through a provider. */
    record Event(String orderId, String type, long cents, boolean outside) {}

    record Wallet(String buyerId, long balanceCents) {}

    static Books read(DataSource mysql, Shop shop) {
        var snapshot = new TransactionTemplate(new JdbcTransactionManager(mysql));
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        var jdbc = JdbcClient.create(mysql);
        var buyers = shop.buyers().stream().map(Person::id).collect(joining(","));
        return snapshot.execute(_ -> new Books(
                jdbc.sql(
                                "SELECT ? opening, stock total, remaining free FROM doorbuster_voucher.sale WHERE voucher_id = "
                                        + shop.saleId())
                        .param(Shop.SALE_STOCK)
                        .query(Stock.class)
                        .single(),
                jdbc.sql(
                                "SELECT ? opening, available + reserved + sold total, available free FROM doorbuster_shop.sku WHERE id = "
                                        + shop.skuId())
                        .param(Shop.SKU_STOCK)
                        .query(Stock.class)
                        .single(),
                jdbc.sql(
                                "SELECT order_id, buyer_id, live IS NOT NULL live FROM doorbuster_voucher.claim WHERE voucher_id = "
                                        + shop.saleId())
                        .query(Claim.class)
                        .list(),
                jdbc.sql(union(16, shard -> """
                        SELECT id, buyer_id, claimed flash, status, total_cents, refunded_cents, COALESCE(quantity, 1) units, note,
                            status = 'UNPAID' AND pay_by < NOW(3) - INTERVAL 3 SECOND overdue
                        FROM doorbuster_order_%1$d.orders_%2$d
                        LEFT JOIN doorbuster_order_%1$d.order_line_%2$d line ON line.order_id = id
                        LEFT JOIN doorbuster_order_%1$d.parcel ON parcel.order_id = id
                        WHERE shop_id = %3$s""".formatted(shard % 2, shard / 2, shop.id())))
                        .query(Order.class)
                        .list(),
                jdbc.sql(union(
                                2,
                                database -> "SELECT * FROM doorbuster_order_%d.wallet_entry WHERE buyer_id IN (%s)"
                                        .formatted(database, buyers)))
                        .query(Entry.class)
                        .list(),
                jdbc.sql(union(
                                2,
                                database -> "SELECT * FROM doorbuster_order_%d.wallet WHERE buyer_id IN (%s)"
                                        .formatted(database, buyers)))
                        .query(Wallet.class)
                        .list(),
                jdbc.sql(union(2, database -> """
                        SELECT order_id, surplus, IF(state = 'REFUNDED', 0, amount_cents - returned_cents) held_cents
                        FROM doorbuster_order_%d.payment
                        WHERE buyer_id IN (%s) AND method <> 'BALANCE' AND state NOT IN ('OPEN', 'CLOSED')""".formatted(database, buyers)))
                        .query(Trade.class)
                        .list(),
                jdbc.sql(union(2, database -> """
                        SELECT id, order_id, type, COALESCE(cents, 0) cents, COALESCE(method <> 'BALANCE', FALSE) outside
                        FROM doorbuster_order_%d.journal WHERE shop_id = %s""".formatted(database, shop.id())) + " ORDER BY id")
                        .query(Event.class)
                        .list()));
    }

    private static String union(int count, IntFunction<String> select) {
        return IntStream.range(0, count).mapToObj(select).collect(joining(" UNION ALL "));
    }
}
