package dev.doorbuster.voucher.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.voucher.VoucherServiceTest;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClaimTest extends VoucherServiceTest {
    @Test
    void racingBatchesCannotOversell() {
        var sale = sale(10);

        var answers = Together.times(20, () -> claimAll(sale, buyers(10))).stream()
                .flatMap(List::stream)
                .toList();

        assertThat(answers).filteredOn(answer -> answer.status() == 202).hasSize(10);
        assertThat(answers)
                .filteredOn(answer -> answer.code().equals("SOLD_OUT"))
                .hasSize(190);
        awaitStock(sale, 0, 10);
    }

    @Test
    void aBuyerWhoRacesThemselvesForTheLastUnitIsNeverToldSoldOut() {
        var sale = sale(1);

        var answers = Together.times(20, () -> claim(buyer, sale));

        assertThat(answers).filteredOn(answer -> answer.status() == 202).hasSize(1);
        assertThat(answers.stream().map(answer -> answer.text("orderId")).distinct())
                .hasSize(1);
    }

    @Test
    void aSharedBatchSkipsALockedSaleAndServesTheOthers() throws SQLException {
        var locked = sale(5);
        var other = sale(5);
        CompletableFuture<Answer> waiting;
        try (var _ = lockSale(locked)) {
            var both = "[[%s, %s], [%s, %s]]".formatted(locked, buyer.id(), other, buyer.id());
            assertThat(answersIn(internal().post("/internal/claims", both))
                            .getFirst()
                            .status())
                    .isEqualTo(Answer.NONE);
            waiting = Together.inBackground(() -> claim(buyer, locked));
            await().until(() -> lockWaits() > 0);

            win(staff, other);

            assertThat(waiting).isNotDone();
        }
        orders.awaitOrder(waiting.join().expect(202).text("orderId"));
    }

    @Test
    void aSharedBatchJudgesEachSaleByItsOwnStockWhetherItsGateIsFreshOrMissing() {
        var synced = sale(1);
        var missing = sale(1);
        var upcoming = sale(1, in(600), in(900));
        awaitStock(synced, 1, 0);
        var batch = Stream.of(synced, missing, upcoming)
                .flatMap(sale -> Stream.of(buyer, staff).map(who -> List.of(sale, who.id())))
                .toList()
                .toString();

        var first = answersIn(internal().post("/internal/claims", batch));
        var again = answersIn(internal().post("/internal/claims", batch));

        assertThat(first)
                .map(Answer::code)
                .containsExactly("", "SOLD_OUT", "", "SOLD_OUT", "NOT_STARTED", "NOT_STARTED");
        for (int won : List.of(0, 2)) {
            assertThat(again.get(won).expect(409, "ALREADY_CLAIMED").text("orderId"))
                    .isEqualTo(first.get(won).expect(202).text("orderId"));
        }
    }

    @Test
    void aVoucherWithNoSaleIsRefusedAlsoWhenItsGateCannotBeSynced() {
        var ordinary = voucher(Map.of());
        var unknown = freshId();
        for (var id : List.of(ordinary, unknown)) {
            redis(commands -> commands.hset("lock:gate:" + id, "a frozen replica", "1"));
        }

        claim(buyer, ordinary).expect(409, "NOT_A_FLASH_SALE");
        claim(buyer, unknown).expect(404, "NOT_FOUND");
    }

    @Test
    void anEndedSaleThatIsSentBackWithALaterEndOpensAgain() {
        var sale = sale(5, in(-900), in(-600));
        var shown = shown(sale).text("status");

        edit(sale, Map.of("status", shown, "sale", Map.of("endsAt", in(600))));

        assertThat(shown).isEqualTo("EXPIRED");
        win(buyer, sale);
    }

    @Test
    void aWinnerWhoRetriesGetsTheirOrderBackWhateverHasHappenedToTheSale() {
        var sale = sale(1);
        var orderId = win(buyer, sale);
        Runnable retry = () -> assertThat(
                        claim(buyer, sale).expect(409, "ALREADY_CLAIMED").text("orderId"))
                .isEqualTo(orderId);

        retry.run();
        edit(sale, Map.of("status", "DELISTED"));
        retry.run();
        edit(sale, Map.of("status", "LISTED", "sale", Map.of("endsAt", in(-1))));
        retry.run();
    }

    @Test
    void eachRefusalHasItsOwnCode() {
        claim(buyer, sale(5, in(600), in(900))).expect(409, "NOT_STARTED");
        claim(buyer, sale(5, in(-900), in(-600))).expect(409, "ENDED");
        claim(buyer, sale(5, Map.of("status", "DELISTED"))).expect(409, "NOT_ON_SALE");
        claim(buyer, sale(0)).expect(409, "SOLD_OUT");
        claim(buyer, voucher(Map.of())).expect(409, "NOT_A_FLASH_SALE");
        claim(buyer, freshId()).expect(404, "NOT_FOUND");
    }

    @Test
    void aSaleOpensAndEndsByTheClock() {
        var start = in(60);
        var sale = sale(5, start, start.plusSeconds(60));
        claim(buyer, sale).expect(409, "NOT_STARTED");

        clock.advanceTo(start);
        win(buyer, sale);

        clock.advanceTo(start.plusSeconds(60));
        claim(staff, sale).expect(409, "ENDED");
    }

    @Test
    void anEditReachesTheNextClaimAndNoEarlierOrder() {
        var sale = sale(5);
        var late = buyer();
        var first = win(buyer, sale);

        edit(sale, Map.of("status", "DELISTED", "priceCents", 700, "title", "Dinner"));
        claim(late, sale).expect(409, "NOT_ON_SALE");
        edit(sale, Map.of("status", "LISTED"));
        var second = win(late, sale);

        assertThat(orders.awaitOrder(first).terms().get("priceCents").asInt()).isEqualTo(500);
        assertThat(orders.awaitOrder(first).terms().get("title").asString()).isEqualTo("Lunch for two");
        assertThat(orders.awaitOrder(second).terms().get("priceCents").asInt()).isEqualTo(700);
    }

    @Test
    void theWarmUpLeavesNothingBehind() {
        assertThat(mysql.sql("SELECT COUNT(*) FROM claim WHERE title = 'WarmUp'")
                        .query(Long.class)
                        .single())
                .isZero();
    }

    @Test
    void claimsOnNoVoucherAreNotCounted() {
        var sale = sale(0);
        double batches = metrics().sum("doorbuster_claim_batch_size_count", "");

        claim(buyer, freshId()).expect(404);
        claim(buyer, sale).expect(409);

        assertThat(metrics().sum("doorbuster_claim_batch_size_count", "")).isEqualTo(batches + 1);
        assertThat(metrics().sum("doorbuster_claims_total", "NOT_FOUND")).isZero();
    }

    /** The audit must be able to say no. */
    @Test
    void theAuditNoticesAUnitThatWentMissing() {
        var sale = sale(5);
        awaitStock(sale, 5, 0);

        mysql.sql("UPDATE sale SET remaining = 4 WHERE voucher_id = " + sale).update();

        assertThat(audit(sale).text("consistent")).isEqualTo("false");
    }
}
