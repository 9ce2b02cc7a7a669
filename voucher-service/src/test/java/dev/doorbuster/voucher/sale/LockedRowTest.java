package dev.doorbuster.voucher.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.voucher.VoucherServiceTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A locked row delays no other (P10), and a sale whose row is always locked still gets its units back (P4). */
class LockedRowTest extends VoucherServiceTest {
    private static final int MORE_THAN_THE_POOL = 20;

    @ParameterizedTest
    @CsvSource({"sale, voucher_id", "voucher, id", "claim, voucher_id"})
    void releasesFlowPastALockedRowAndCatchUpAfterwards(String table, String column) throws SQLException {
        var locked = sale(1);
        var other = sale(1);
        var releases = Map.of(locked, List.of(win(buyer, locked)), other, List.of(win(buyer, other)));

        try (var _ = hold("SELECT * FROM %s WHERE %s = %s FOR UPDATE".formatted(table, column, locked))) {
            assertThat(release(releases)).containsExactly(locked);
            win(staff, other);
        }

        await().until(() -> release(releases).isEmpty());
        awaitStock(locked, 1, 0);
        awaitStock(other, 0, 1);
    }

    @Test
    void aLockedClaimHoldsUpNeitherItsSaleNorItsNeighbours() throws SQLException {
        var sale = sale(3);
        var won = buyers(3).stream().map(who -> win(who, sale)).toList();

        try (var _ = hold("SELECT * FROM claim WHERE order_id = " + won.get(1) + " FOR UPDATE")) {
            assertThat(release(Map.of(sale, won))).containsExactly(sale);
            assertThat(claimAll(sale, buyers(3))).extracting(Answer::status).containsExactly(202, 202, 409);
        }

        close(sale, won.get(1));
        awaitStock(sale, 1, 2);
    }

    @Test
    void manyLockedSalesTakeFewConnections() throws SQLException {
        var releases = new HashMap<String, List<String>>();
        Stream.generate(() -> sale(1))
                .limit(MORE_THAN_THE_POOL)
                .forEach(sale -> releases.put(sale, List.of(win(buyer, sale))));
        var other = sale(1);

        try (var _ = lockSales(releases.keySet())) {
            assertThat(release(releases)).containsExactlyInAnyOrderElementsOf(releases.keySet());
            assertThat(await().until(VoucherServiceTest::lockWaits, waits -> waits > 0))
                    .isLessThanOrEqualTo(4);
            assertThat(release(Map.of(other, List.of(win(buyer, other))))).isEmpty();
        }

        await().until(() -> release(releases).isEmpty());
    }

    @Test
    @Tag("slow")
    void requestsOnManyLockedSalesLeaveConnectionsForTheOthers() throws SQLException {
        var sales = Stream.generate(() -> sale(2)).limit(MORE_THAN_THE_POOL).toList();
        var other = sale(1);
        CompletableFuture<List<String>> claims;
        CompletableFuture<List<String>> edits;

        try (var _ = lockSales(sales)) {
            claims = Together.inBackground(() -> Together.each(sales, sale -> win(buyer, sale)));
            edits = Together.inBackground(() -> Together.each(
                    sales, sale -> edit(sale, Map.of("title", "Tea")).id()));
            await().during(Duration.ofMillis(200)).until(() -> lockWaits() == 6);
            win(buyer, other);
            assertThat(claims).isNotDone();
        }

        assertThat(claims.join()).hasSameSizeAs(sales);
        assertThat(edits.join()).isEqualTo(sales);
    }

    @Test
    void leavesAndEditsOfALockedSaleTakeOneConnectionEach() throws SQLException {
        var sale = sale(0);
        var line = lineUp(sale, 10);
        CompletableFuture<List<Integer>> leaves;
        CompletableFuture<List<String>> edits;

        try (var _ = lockSale(sale)) {
            leaves = Together.inBackground(
                    () -> Together.each(line, who -> who.delete(placeIn(sale)).status()));
            edits = Together.inBackground(() -> Together.times(
                    MORE_THAN_THE_POOL, () -> edit(sale, Map.of("title", "Tea")).id()));
            await().during(Duration.ofMillis(200)).until(() -> lockWaits() == 2);
        }

        assertThat(leaves.join()).containsOnly(204);
        assertThat(edits.join()).containsOnly(sale);
        assertThat(audit(sale).number("waiting")).isZero();
    }

    @Test
    void aSaleInARushStillGetsItsReleasesAndServesItsLine() {
        var sale = sale(1);
        var order = win(buyer, sale);
        var waiter = lineUp(sale, 1).getFirst();
        var rushing = new AtomicBoolean(true);
        var rush = Stream.generate(() -> Together.inBackground(() -> lockAgainAndAgain(sale, rushing)))
                .limit(4)
                .toList();

        try {
            await().until(() -> lockWaits() >= 2);
            close(sale, order);
            awaitServed(waiter, sale);
        } finally {
            rushing.set(false);
        }

        assertThat(rush).map(CompletableFuture::join).allMatch(batches -> batches > 0);
    }

    @Test
    void theSweepServesALinePastLockedSales() throws SQLException {
        var sales = Stream.generate(() -> sale(0)).limit(MORE_THAN_THE_POOL).toList();
        var locked = sales.subList(0, sales.size() - 1);
        var reopening = in(60);
        for (var sale : sales) {
            buyer.put(placeIn(sale)).expect(200);
            edit(sale, Map.of("sale", Map.of("startsAt", reopening)));
            restock(staff.withKey(), sale, 1).expect(200);
        }

        try (var _ = lockSales(locked)) {
            clock.advanceTo(reopening);
            awaitServed(buyer, sales.getLast());
            assertThat(position(buyer, locked.getFirst())).isEqualTo(1);
        }

        locked.forEach(sale -> awaitServed(buyer, sale));
    }

    @Test
    void aLockedPlaceKeepsItsUnitWhileThoseBehindItAreServed() throws SQLException {
        var sale = sale(0);
        var line = lineUp(sale, 3);

        try (var _ = hold(
                "SELECT * FROM waitlist WHERE buyer_id = " + line.getFirst().id() + " FOR UPDATE")) {
            restock(staff.withKey(), sale, 2).expect(200);
            awaitServed(line.get(1), sale);
            claim(buyer, sale).expect(409, "SOLD_OUT");
        }

        awaitServed(line.getFirst(), sale);
        assertThat(position(line.getLast(), sale)).isEqualTo(1);
    }

    @Test
    void aBuyerWhosePlaceIsLockedLeavesAloneAndKeepsNoLockOnTheSale() throws SQLException {
        var sale = sale(0);
        var line = lineUp(sale, 2);

        try (var _ =
                hold("SELECT 1 FROM waitlist FORCE INDEX (one_place) WHERE voucher_id = %s AND buyer_id = %s FOR UPDATE"
                        .formatted(sale, line.getFirst().id()))) {
            var leaving = Together.inBackground(() -> line.getFirst().delete(placeIn(sale)));
            while (!leaving.isDone()) {
                var other = buyer();
                other.put(placeIn(sale)).expect(200);
                other.delete(placeIn(sale)).expect(204);
                assertThat(mysql.sql(
                                        "SELECT COUNT(*) FROM performance_schema.data_locks WHERE lock_status = 'WAITING' AND object_schema = ? AND object_name = 'waitlist'")
                                .param(database)
                                .query(Long.class)
                                .single())
                        .isZero();
            }
            leaving.join().expect(503);
        }

        line.getFirst().delete(placeIn(sale)).expect(204);
        assertThat(position(line.getLast(), sale)).isEqualTo(1);
    }

    @Test
    void aShopWhoseStatusIsLockedIsHandedBackAndAnotherCloses() throws SQLException {
        var sale = sale(1);
        var locked = Map.of("shopId", Long.valueOf(freshId()), "open", false, "revision", 1);
        var closing = Map.of("shopId", Long.valueOf(shop), "open", false, "revision", 1);
        internal().post("/internal/shop-statuses", List.of(locked)).expect(200);

        try (var _ = hold("SELECT 1 FROM shop_status WHERE shop_id = %s FOR UPDATE".formatted(locked.get("shopId")))) {
            var handedBack = internal().post("/internal/shop-statuses", List.of(locked, closing));

            assertThat(handedBack.expect(200).body()).isEqualTo("[" + locked.get("shopId") + "]");
            claim(buyer, sale).expect(409, "NOT_ON_SALE");
        }
    }

    @Test
    void theCleanupPassesOverLockedSalesAndPlaces() throws SQLException {
        var locked = sale(0);
        var other = sale(0);
        var kept = lineUp(locked, 1).getFirst();
        var line = lineUp(other, 5);

        try (var _ = lockSale(locked);
                var _ = hold("SELECT * FROM waitlist WHERE buyer_id = "
                        + line.getLast().id() + " FOR UPDATE")) {
            clock.advance(Duration.ofDays(8));
            await().until(() -> audit(other).number("waiting") == 1);
            kept.get(placeIn(locked)).expect(200);
        }

        await().until(() -> audit(locked).number("waiting") + audit(other).number("waiting") == 0);
    }

    @Test
    void theSweepRetiresSalesPastMoreLockedOnesThanItsBatchHolds() throws SQLException {
        var sales = Stream.generate(() -> sale(1)).limit(4).toList();
        var locked = sales.subList(0, 3);

        try (var _ = hold("SELECT * FROM voucher WHERE id IN (%s) FOR UPDATE".formatted(String.join(",", locked)))) {
            clock.advance(Duration.ofHours(1));
            await().until(() -> isRetired(sales.getLast()));
            assertThat(locked).noneMatch(VoucherServiceTest::isRetired);
        }

        await().until(() -> locked.stream().allMatch(VoucherServiceTest::isRetired));
    }

    @Test
    void aGateIsSyncedWhileEveryRowOfItsSaleIsLocked() throws SQLException {
        var sale = sale(2);
        win(buyer, sale);
        redis(commands -> commands.del("gate:{" + sale + "}", "gate:{" + sale + "}:buyers"));

        try (var _ = hold(
                "SELECT * FROM voucher v JOIN sale s ON s.voucher_id = id JOIN claim c ON c.voucher_id = id WHERE id = %s FOR UPDATE"
                        .formatted(sale))) {
            awaitStock(sale, 1, 1);
        }
    }

    private static Connection lockSales(Collection<String> sales) throws SQLException {
        return hold("SELECT * FROM sale WHERE voucher_id IN (%s) FOR UPDATE".formatted(String.join(",", sales)));
    }

    /** As the batches of a rush do, of which one is always waiting when another commits. Returns how often. */
    private static int lockAgainAndAgain(String sale, AtomicBoolean rushing) {
        int batches = 0;
        for (; rushing.get(); batches++) {
            try (var _ = lockSale(sale)) {
                LockSupport.parkNanos(Duration.ofMillis(80).toNanos());
            } catch (SQLException failure) {
                throw new IllegalStateException(failure);
            }
        }
        return batches;
    }
}
