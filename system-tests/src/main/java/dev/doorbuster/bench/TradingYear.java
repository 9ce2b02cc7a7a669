package dev.doorbuster.bench;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Past orders, each paid and redeemed at once, written with their journal rows straight into the shards. One comes every
 * 15 s, so 2,000,000 fill most of a year. Half of them are one shop's, and 99 other shops share the rest.
 */
final class TradingYear {
    static final int ORDERS = 2_000_000;
    static final long PRICE_CENTS = 880;
    static final long COMMISSION_CENTS = 44;

    private static final Duration GAP = Duration.ofSeconds(15);
    private static final long FIRST_STRANGER = 1L << 41;
    private static final int STRANGERS = 99;

    /** A shard takes every sixteenth number. Runs of sixteen go to the shop and to the others in turn. */
    private static final String ORDER_ROWS = """
            INSERT INTO ${orders}
                (id, buyer_id, shop_id, kind, status, voucher_id, claimed, title, total_cents, pay_by, paid_at)
            WITH RECURSIVE numbers (n) AS (SELECT :shard UNION ALL SELECT n + 16 FROM numbers WHERE n + 16 < :orders)
            SELECT ((:firstMillis + n * :gap * 1000) << 22) + (:sequence << 10) + n % 1024, :stranger + n % 1024,
                IF(n DIV 16 % 2 = 0, :shop, :stranger + n DIV 32 % :strangers), 'VOUCHER', 'REDEEMED', :voucher, FALSE,
                '100 元代金券', :price, '2999-01-01', TIMESTAMPADD(SECOND, n * :gap, :start)
            FROM numbers""";

    private static final String JOURNAL_ROWS = """
            INSERT INTO doorbuster_order_${database}.journal (order_id, shop_id, type, cents, earned_cents, commission_cents, basis_points, at)
            SELECT id, shop_id, type, total_cents, earns * total_cents, earns * :commission, NULLIF(earns * 500, 0), paid_at
            FROM ${orders} FORCE INDEX (by_voucher) STRAIGHT_JOIN (SELECT 'PAID' AS type, 0 AS earns UNION ALL SELECT 'REDEEMED', 1) events
            WHERE voucher_id = :voucher""";

    private final BulkLoad load;
    private final String shopId;
    private final Instant start = Instant.now().minus(GAP.multipliedBy(ORDERS)).truncatedTo(ChronoUnit.DAYS);

    /** It tells these orders from those that a kept stack has. */
    private final long voucherId = ThreadLocalRandom.current().nextLong(1L << 61, 1L << 62);

    private boolean stored;

    TradingYear(BulkLoad load, String shopId) {
        this.load = load;
        this.shopId = shopId;
    }

    String shopId() {
        return shopId;
    }

    Instant start() {
        return start;
    }

    /** For whole days, which hold whole runs. */
    long ownOrdersIn(Duration days) {
        return days.dividedBy(GAP) / 2;
    }

    /** Only the first call stores them. The shards of a database share its journal, and so go one after another. */
    void store() {
        if (!stored) {
            load.run(IntStream.range(0, OrderHistory.DATABASES)
                    .<Consumer<JdbcClient>>mapToObj(database -> mysql -> store(mysql, database))
                    .toList());
            stored = true;
        }
    }

    private void store(JdbcClient mysql, int database) {
        for (int shard = database; shard < OrderHistory.SHARDS; shard += OrderHistory.DATABASES) {
            mysql.sql(in(shard, ORDER_ROWS))
                    .param("shard", shard)
                    .param("orders", ORDERS)
                    .param(
                            "firstMillis",
                            Duration.between(OrderHistory.ID_EPOCH, start).toMillis())
                    .param("gap", GAP.toSeconds())
                    .param("start", Timestamp.from(start))
                    .param("sequence", voucherId % (1 << 12))
                    .param("voucher", voucherId)
                    .param("shop", Long.parseLong(shopId))
                    .param("stranger", FIRST_STRANGER)
                    .param("strangers", STRANGERS)
                    .param("price", PRICE_CENTS)
                    .update();
            mysql.sql(in(shard, JOURNAL_ROWS))
                    .param("commission", COMMISSION_CENTS)
                    .param("voucher", voucherId)
                    .update();
        }
    }

    private static String in(int shard, String sql) {
        return sql.replace("${orders}", OrderHistory.table(shard))
                .replace("${database}", Integer.toString(shard % OrderHistory.DATABASES));
    }
}
