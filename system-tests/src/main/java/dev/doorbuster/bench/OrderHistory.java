package dev.doorbuster.bench;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One shop's past orders, one a second, written straight into the shards. Everything about an order follows from its
 * number, counted back from the newest, so every page's right answer is known without asking the database.
 */
public final class OrderHistory implements AutoCloseable {
    /** A request for one page, and the ids that it must return. */
    public record Listing(String name, String path, List<String> ids) {}

    private record Filter(String name, String query, IntPredicate matches) {}

    public static final int SHARDS = 16;
    static final int DATABASES = 2;
    public static final int PAGE = 10;
    public static final int PRICE_CENTS = 880;
    private static final List<String> STATUSES = List.of("UNPAID", "PAID", "REDEEMED", "EXPIRED", "REFUNDED");
    private static final int VOUCHERS = 3;
    private static final int BUYER_EVERY = 50 * SHARDS;
    private static final int STRANGERS = 1 << 16;
    private static final long FIRST_STRANGER = 1L << 40;
    private static final int DEEPEST_PAGE = 1000;
    static final Instant ID_EPOCH = Instant.parse("2025-01-01T00:00:00Z");
    private static final long ID_SECOND = 1000L << 22;

    private final JdbcClient mysql;
    private final long shopId;
    private final long buyerId;
    private final Instant newest = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(1);
    private final long newestId;
    private final long firstVoucherId = ThreadLocalRandom.current().nextLong(1L << 61, 1L << 62);
    private int size;
    private int overdue;

    /** One order in 800 is the buyer's. */
    public OrderHistory(JdbcClient mysql, long shopId, long buyerId) {
        this.mysql = mysql;
        this.shopId = shopId;
        this.buyerId = buyerId;
        long sequence = ThreadLocalRandom.current().nextInt(1 << 12);
        newestId = Duration.between(ID_EPOCH, newest).toSeconds() * ID_SECOND + (sequence << 10);
    }

    public static String table(int shard) {
        return "doorbuster_order_%d.orders_%d".formatted(shard % DATABASES, shard / DATABASES);
    }

    /** Adds older orders. {@code orders} is a multiple of {@link #SHARDS}. */
    public void growTo(int orders) {
        for (int shard = 0; shard < SHARDS; shard++) {
            mysql.sql("""
                    INSERT /*+ SET_VAR(cte_max_recursion_depth = 1M) */ INTO %s
                        (id, buyer_id, shop_id, kind, status, voucher_id, claimed, title, total_cents, value_cents, pay_by, due_at)
                    WITH RECURSIVE numbers (n) AS (SELECT :oldest UNION ALL SELECT n - 16 FROM numbers WHERE n - 16 >= :size),
                    seeded AS (
                        SELECT n, IF(n %% :buyerEvery = :buyer %% 16, :buyer, :firstStranger + n %% :strangers) AS buyer,
                               ELT(1 + n DIV 16 %% 5, :statuses) AS status
                        FROM numbers)
                    SELECT :newestId - n * :second + buyer %% 1024, buyer, :shop, 'VOUCHER', status, :voucher + n DIV 16 %% :vouchers,
                           FALSE, '100 元代金券', :price, 1000, '2999-01-01', IF(status IN ('UNPAID', 'PAID'), '2999-01-01', NULL)
                    FROM seeded""".formatted(table(shard)))
                    .param("oldest", orders - SHARDS + shard)
                    .param("size", size)
                    .param("buyerEvery", BUYER_EVERY)
                    .param("buyer", buyerId)
                    .param("firstStranger", FIRST_STRANGER)
                    .param("strangers", STRANGERS)
                    .param("statuses", STATUSES)
                    .param("newestId", newestId)
                    .param("second", ID_SECOND)
                    .param("shop", shopId)
                    .param("voucher", firstVoucherId)
                    .param("vouchers", VOUCHERS)
                    .param("price", PRICE_CENTS)
                    .update();
        }
        size = orders;
    }

    public long voucherId() {
        return firstVoucherId;
    }

    /** Every order's id, newest first. */
    public LongStream ids() {
        return IntStream.range(0, size).mapToLong(this::id);
    }

    public Listing buyerPage() {
        return page("buyer's list", "/api/orders?", numbers(this::isBuyers), 1);
    }

    /** For each filter the first page, and the thousandth or, of a shorter list, the middle one. */
    public List<Listing> merchantPages() {
        var status = new Filter("status", "status=REDEEMED&", n -> status(n).equals("REDEEMED"));
        var voucher = new Filter("voucher", "voucherId=" + firstVoucherId + "&", n -> n / SHARDS % VOUCHERS == 0);
        var filters = List.of(
                new Filter("no filter", "", _ -> true),
                status,
                voucher,
                new Filter(
                        "period",
                        "from=%s&to=%s&".formatted(newest.minusSeconds(size * 3L / 4), newest.minusSeconds(size / 4)),
                        n -> n > size / 4 && n <= size * 3 / 4),
                new Filter("status and voucher", status.query + voucher.query, status.matches.and(voucher.matches)));
        var pages = new ArrayList<Listing>();
        for (var filter : filters) {
            var path = "/api/shops/" + shopId + "/orders?" + filter.query;
            var matching = numbers(filter.matches);
            pages.add(page(filter.name + ", first page", path, matching, 1));
            pages.add(page(
                    filter.name + ", deep page", path, matching, Math.min(DEEPEST_PAGE, matching.length / PAGE / 2)));
        }
        return pages;
    }

    /** Lets one more unpaid order of each shard fall due now, and returns the id of each. */
    public List<Long> makeOverdue() {
        int first = overdue++ * STATUSES.size() * SHARDS;
        var ids = IntStream.range(first, first + SHARDS).mapToObj(this::id).toList();
        for (int shard = 0; shard < SHARDS; shard++) {
            mysql.sql("UPDATE " + table(shard) + " SET pay_by = UTC_TIMESTAMP(3), due_at = pay_by WHERE id = ?")
                    .param(ids.get(shard))
                    .update();
        }
        return ids;
    }

    public boolean haveExpired(List<Long> ids) {
        return ids.stream()
                .allMatch(id -> mysql.sql(
                                "SELECT status = 'EXPIRED' FROM " + table((int) (id % SHARDS)) + " WHERE id = ?")
                        .param(id)
                        .query(Boolean.class)
                        .single());
    }

    @Override
    public void close() {
        for (int shard = 0; shard < SHARDS; shard++) {
            mysql.sql("DELETE FROM " + table(shard) + " WHERE shop_id = ?")
                    .param(shopId)
                    .update();
        }
    }

    private Listing page(String name, String path, int[] matching, int page) {
        int first = (page - 1) * PAGE;
        var cursor = first == 0 ? "" : "&cursor=" + id(matching[first - 1]);
        var ids = IntStream.range(first, first + PAGE).mapToObj(i -> Long.toString(id(matching[i])));
        return new Listing(name, path + "limit=" + PAGE + cursor, ids.toList());
    }

    private int[] numbers(IntPredicate matches) {
        return IntStream.range(0, size).filter(matches).toArray();
    }

    private long id(int n) {
        return newestId - n * ID_SECOND + (isBuyers(n) ? buyerId : n) % 1024;
    }

    private boolean isBuyers(int n) {
        return n % BUYER_EVERY == buyerId % SHARDS;
    }

    private static String status(int n) {
        return STATUSES.get(n / SHARDS % STATUSES.size());
    }
}
