package dev.doorbuster.system.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.runner.Service;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaitlistTest extends OrderSteps {
    private String sale;
    private String held;

    @BeforeEach
    void sellOut() {
        sale = sale(1);
        held = buyer.put(placeIn(sale)).expect(200).text("orderId");
    }

    @Test
    void joiningWhileAUnitIsFreeClaimsIt() {
        assertThat(buyer.put(placeIn(sale)).expect(200).text("orderId")).isEqualTo(held);
        assertThat(buyer.claim(sale).expect(409, "ALREADY_CLAIMED").text("orderId"))
                .isEqualTo(held);
        awaitStock(sale, 0, 1);
    }

    @Test
    void cancelledExpiredRefundedAndAddedUnitsGoDownTheLineWithAText() {
        var line = lineUp(5);

        cancel(buyer, held).expect(200);
        runOutOfTime(awaitServed(line.get(0)));
        var second = awaitServed(line.get(1));
        pay(line.get(1), second).expect(200);
        refund(line.get(1), second).expect(200);
        awaitServed(line.get(2));
        restock(staff.withKey(), sale, 1).expect(200);
        var fourth = awaitServed(line.get(3));

        assertThat(position(line.get(4))).isEqualTo(1);
        awaitStock(sale, 0, 2);
        await().untilAsserted(() -> assertThat(Files.readAllLines(
                        stack.replica(Service.USER_SERVICE, 1).log()))
                .filteredOn(logged -> logged.contains("order " + fourth))
                .singleElement()
                .asString()
                .contains("*" + line.get(3).phone().substring(9) + ":"));
    }

    @Test
    void newcomersCannotTakeAFreedUnitFromTheLine() {
        var waiter = lineUp(1).getFirst();
        var newcomers = api.buyers(8);

        var freeing = CompletableFuture.runAsync(() -> cancel(buyer, held).expect(200));
        do {
            assertThat(api.claimTogether(sale, newcomers))
                    .extracting(Answer::code)
                    .isSubsetOf("SOLD_OUT", "RATE_LIMITED");
        } while (!freeing.isDone());

        freeing.join();
        assertThat(waiter.claim(sale).expect(409, "ALREADY_CLAIMED").text("orderId"))
                .isEqualTo(awaitServed(waiter));
    }

    @Test
    void aRushOfJoinsGivesEachBuyerOnePlace() {
        var rush = api.buyers(10);
        var twice = Stream.generate(() -> rush).limit(2).flatMap(List::stream).toList();

        var positions =
                Together.each(twice, who -> who.put(placeIn(sale)).expect(200).number("position"));

        assertThat(positions.subList(0, 10))
                .isEqualTo(positions.subList(10, 20))
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.rangeClosed(1, 10).boxed().toList());
        assertThat(api.audit(sale).number("waiting")).isEqualTo(10);
    }

    @Test
    void whoeverLeavesMovesTheOthersUpAndRejoinsAtTheEnd() {
        var line = lineUp(2);

        line.getFirst().delete(placeIn(sale)).expect(204);
        line.getFirst().delete(placeIn(sale)).expect(204);

        line.getFirst().get(placeIn(sale)).expect(404);
        assertThat(line.getLast().get("/api/me/waitlists").items())
                .singleElement()
                .satisfies(place -> {
                    assertThat(place.required("voucherId").stringValue()).isEqualTo(sale);
                    assertThat(place.required("position").asInt()).isEqualTo(1);
                });
        assertThat(line.getFirst().put(placeIn(sale)).number("position")).isEqualTo(2);
        awaitStock(sale, 0, 1);
    }

    @Test
    void servingPausesWhileDelistedAndStopsAtTheEnd() {
        var line = lineUp(2);
        edit(sale, Map.of("status", "DELISTED"));
        cancel(buyer, held).expect(200);
        assertThat(position(line.getFirst())).isEqualTo(1);

        edit(sale, Map.of("status", "LISTED"));
        var served = awaitServed(line.getFirst());
        edit(sale, Map.of("sale", Map.of("endsAt", Instant.now())));
        cancel(line.getFirst(), served).expect(200);

        awaitStock(sale, 1, 0);
        assertThat(position(line.getLast())).isEqualTo(1);
        staff.put(placeIn(sale)).expect(409, "ENDED");
    }

    @Test
    void aLineIsDeletedAWeekAfterItsSaleHasEnded() {
        var waiter = lineUp(1).getFirst();
        var recent = sale(0);
        waiter.put(placeIn(recent)).expect(200);

        endDaysAgo(recent, 6);
        endDaysAgo(sale, 8);

        await().until(() -> waiter.get(placeIn(sale)).status() == 404);
        buyer.get(placeIn(sale)).expect(404);
        assertThat(status(buyer, held)).isEqualTo("UNPAID");
        awaitStock(sale, 0, 1);
        assertThat(waiter.get(placeIn(recent)).expect(200).number("position")).isEqualTo(1);
    }

    private void endDaysAgo(String voucher, int days) {
        var end = Instant.now().minus(Duration.ofDays(days));
        edit(voucher, Map.of("sale", Map.of("startsAt", end.minusSeconds(60), "endsAt", end)));
    }

    private List<User> lineUp(int length) {
        var line = api.buyers(length);
        for (int i = 0; i < length; i++) {
            assertThat(line.get(i).put(placeIn(sale)).expect(200).number("position"))
                    .isEqualTo(i + 1);
        }
        return line;
    }

    private long position(User who) {
        return who.get(placeIn(sale)).expect(200).number("position");
    }

    private String awaitServed(User who) {
        var order = await().until(
                        () -> who.get(placeIn(sale)), place -> place.json().has("orderId"))
                .text("orderId");
        assertThat(status(who, order)).isEqualTo("UNPAID");
        return order;
    }
}
