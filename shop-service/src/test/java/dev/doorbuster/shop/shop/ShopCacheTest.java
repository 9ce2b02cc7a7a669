package dev.doorbuster.shop.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.shop.ShopServiceTest;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cache on one replica. Loads are counted by MySQL itself. */
class ShopCacheTest extends ShopServiceTest {
    private static final String KEY = "{cache:shop}:";
    private static final String LOCK_SHOPS = "LOCK TABLES shop WRITE";

    @Test
    void aThousandReadsOfAnUnknownIdCostAboutOneQuery() {
        var path = "/api/shops/" + unknownId();
        long before = settledLoads();

        Together.gently(
                Collections.nCopies(1_000, path), each -> anyone().get(each).expect(404));

        // A second one if this machine is so slow that the entry is due for a refresh.
        assertThat(loads() - before).isBetween(1L, 2L);
    }

    @Test
    void anIdThatWasUnknownIsFoundOnceItIsCreated() {
        var shop = openShop();
        var tea = Map.of("name", "Tea", "skus", List.of(Map.of("code", "A", "priceCents", 1, "stock", 1)));
        // Ids follow the clock unless the counter is ahead of it, so a minute's lead makes the next one known.
        long next = redis(commands -> commands.incrby("id-counter", 60_000L << 12)) + 1;
        anyone().get("/api/products/" + next).expect(404);

        var product = admin().post("/api/shops/" + shop + "/products", tea).expect(201);

        assertThat(product.number("id")).isEqualTo(next);
        anyone().get("/api/products/" + next).expect(200);
    }

    @Test
    void aScanOfUnknownIdsSharesQueriesAndFillsRedisOnlyToItsBound() throws SQLException {
        long first = unknownId();
        var ids = LongStream.range(first, first + 500).boxed().toList();
        long before = settledLoads();
        double lookups = lookups();
        redis(commands -> commands.setex(KEY + "absent", 60, "9900"));
        try {
            CompletableFuture<List<Answer>> scan;
            try (var _ = hold(LOCK_SHOPS)) { // The first query is stuck until all the other ids have gathered.
                scan = Together.inBackground(() -> Together.each(ids, id -> anyone().get("/api/shops/" + id)));
                await().until(() -> lookups() == lookups + ids.size());
            }

            assertThat(scan.join()).map(Answer::status).containsOnly(404);
            // The stuck one, one for those that gathered, and at most two for ids that were still on their way.
            assertThat(loads() - before).isBetween(1L, 4L);
            var keys = ids.stream()
                    .flatMap(id -> Stream.of(KEY + id, KEY + "lease:" + id))
                    .toArray(String[]::new);
            assertThat((long) redis(commands -> commands.exists(keys))).isEqualTo(100);
        } finally {
            redis(commands -> commands.del(KEY + "absent"));
        }
    }

    @Test
    void entriesLoadedTogetherExpireApart() {
        var shops = Together.gently(Collections.nCopies(20, 0), _ -> openShop());
        settledLoads();

        Together.each(shops, shop -> anyone().get("/api/shops/" + shop).expect(200));

        var seconds = redis(commands ->
                shops.stream().mapToLong(shop -> commands.ttl(KEY + shop)).summaryStatistics());
        assertThat(seconds.getMin()).isPositive();
        assertThat(seconds.getMax() - seconds.getMin()).isGreaterThan(30);
    }

    @Test
    void anErrorInAScriptIsAFaultAndLeavesRedisInUse() {
        long broken = unknownId();
        var shop = openShop();
        settledLoads();
        redis(commands -> commands.lpush(KEY + broken, "not a string"));

        anyone().get("/api/shops/" + broken).expect(500, "INTERNAL_ERROR");

        anyone().get("/api/shops/" + shop).expect(200);
        assertThat((long) redis(commands -> commands.exists(KEY + shop))).isOne();
    }

    private static long unknownId() {
        return ThreadLocalRandom.current().nextLong(1L << 60, 1L << 61);
    }

    private static double lookups() {
        return metrics().sum("doorbuster_cache_lookups_total", "cache=\"shop\"");
    }

    /** The count once earlier writes have had their effects: evictions, and the searches' reads of the changed rows. */
    private static long settledLoads() {
        await().until(() -> count("SELECT COUNT(*) FROM outbox WHERE topic = 'evictions'") == 0);
        anyone().uncached().get("/api/shops?limit=1").expect(200);
        return loads();
    }

    private static long loads() {
        return count("""
                SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest
                WHERE schema_name = DATABASE() AND digest_text LIKE 'SELECT % FROM `shop` WHERE `id` IN %'""");
    }
}
