package dev.doorbuster.system.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.bench.OrderHistory;
import dev.doorbuster.client.Metrics;
import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.runner.Replica;
import dev.doorbuster.runner.Service;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeadlineTest extends OrderSteps {
    private static final Duration PAY_WITHIN = Duration.ofSeconds(5);
    private static final Map<String, ?> PAY_SOON = Map.of("payWithinSeconds", PAY_WITHIN.toSeconds());

    private record Race(User buyer, String order, long offsetMillis) {}

    @Test
    void anUnpaidOrderExpiresWithinTwoSecondsAndItsUnitSellsAgain() {
        var sale = api.openSale(shop, 1, PAY_SOON);
        var order = win(buyer, sale);
        assertThat(time(buyer.order(order), "payBy")).isBefore(Instant.now().plus(PAY_WITHIN));

        runOutOfTime(order);
        await().until(() -> status(buyer, order).equals("EXPIRED"));

        var expired = buyer.order(order);
        var payBy = time(expired, "payBy");
        assertThat(time(expired, "finishedAt")).isBetween(payBy, payBy.plusSeconds(2));
        pay(buyer, order).expect(409, "WRONG_STATUS");
        cancel(buyer, order).expect(409, "WRONG_STATUS");
        awaitStock(sale, 1, 0);
        assertThat(win(buyer, sale)).isNotEqualTo(order);
    }

    @Test
    void atValidUntilAnUnusedVoucherIsRefundedAndAnUnpaidOneExpires() {
        var validUntil = Instant.now().plusSeconds(4).truncatedTo(ChronoUnit.MILLIS);
        var voucher = api.listVoucher(shop, Map.of("validUntil", validUntil));
        var orders = Together.times(3, () -> buy(buyer, voucher).expect(201).id());
        var codes = Together.each(orders.subList(0, 2), order -> payForCode(buyer, order));
        redeem(codes.getFirst()).expect(201);
        assertThat(time(buyer.order(orders.getLast()), "payBy")).isEqualTo(validUntil);

        await().untilAsserted(() -> assertThat(orders)
                .map(order -> status(buyer, order))
                .containsExactly("REDEEMED", "REFUNDED", "EXPIRED"));

        assertThat(time(buyer.order(orders.get(1)), "finishedAt")).isAfterOrEqualTo(validUntil);
        assertBalance(buyer, PLAY_MONEY - PRICE);
        assertThat(redeem(codes.getLast()).expect(409, "NOT_REDEEMABLE").text("reason"))
                .isEqualTo("EXPIRED");
        buy(buyer, voucher).expect(409, "NOT_ON_SALE");
    }

    @Test
    void twoHundredPaymentsAtTheDeadlineEachEndPaidOrUncharged() {
        var buyers = api.buyers(25);
        var sales =
                Stream.generate(() -> api.openSale(shop, 25, PAY_SOON)).limit(8).toList();
        var random = new Random(18);
        var races = new ArrayList<Race>();
        for (var sale : sales) {
            var orders = Together.each(buyers, who -> win(who, sale));
            for (int i = 0; i < buyers.size(); i++) {
                races.add(new Race(buyers.get(i), orders.get(i), random.nextLong(-600, 200)));
            }
        }

        var paid = Together.each(races, DeadlineTest::payAtTheDeadline);

        await().until(() -> staff.get("/api/shops/" + shop + "/orders?status=UNPAID")
                .items()
                .isEmpty());
        var winners = IntStream.range(0, races.size())
                .filter(paid::get)
                .mapToObj(races::get)
                .toList();
        assertThat(texts(all(staff, "/api/shops/" + shop + "/orders?limit=100&status=PAID"), "id"))
                .containsExactlyInAnyOrderElementsOf(
                        winners.stream().map(Race::order).toList());
        for (var who : buyers) {
            assertBalance(
                    who,
                    PLAY_MONEY
                            - PRICE
                                    * winners.stream()
                                            .filter(race -> race.buyer().equals(who))
                                            .count());
        }
        for (int i = 0; i < sales.size(); i++) {
            int held = Collections.frequency(paid.subList(i * 25, (i + 1) * 25), true);
            awaitStock(sales.get(i), 25 - held, held);
        }
    }

    @Test
    void afterAnOutageOverdueOrdersExpireAndLateOnesGetTheirFullTimeToPay() {
        var earlier = sale(1);
        var overdue = win(buyer, earlier);
        buyer.order(overdue).expect(200);
        var during = api.openSale(shop, 10, PAY_SOON);
        var buyers = api.buyers(10);

        stack.replicas(Service.ORDER_SERVICE).forEach(Replica::kill);
        runOutOfTime(overdue);
        var late = Together.each(buyers, who -> win(who, during));
        await().untilAsserted(() -> assertThat(
                        texts(all(api.admin(), "/api/admin/voucher-service/outbox?limit=100"), "payload"))
                .anyMatch(payload -> payload.contains(during)));
        var restart = Instant.now();
        stack.heal();

        // Read from MySQL, because asking for an order would fetch it.
        await().until(() -> stored(overdue, "status", String.class).equals(Optional.of("EXPIRED")));
        awaitStock(earlier, 1, 0);
        await().untilAsserted(() -> assertThat(late)
                .allSatisfy(order -> assertThat(
                                stored(order, "pay_by", Timestamp.class).map(Timestamp::toInstant))
                        .hasValueSatisfying(payBy -> assertThat(payBy).isAfter(restart.plus(PAY_WITHIN)))));
    }

    @Test
    void ordersThatCannotBeSweptRaiseTheAlarmAndHoldUpNoOther() {
        var who = Stream.generate(api::buyer)
                .filter(user -> Long.parseLong(user.id()) % OrderHistory.SHARDS >= 2)
                .findFirst()
                .orElseThrow();
        var order = buy(who, voucher()).expect(201).id();
        pay(who, order).expect(200);
        long shard = Long.parseLong(order) % OrderHistory.SHARDS;
        long database = shard % 2;
        // One in the database's first table, and more than a batch in the order's own.
        var broken = LongStream.concat(
                        LongStream.of(database), LongStream.range(0, 15).map(i -> shard + i * OrderHistory.SHARDS))
                .mapToObj(Long::toString)
                .toList();
        try {
            broken.forEach(DeadlineTest::addOverduePaidByNothing);
            mysql.sql("UPDATE " + tableOf(order) + " SET due_at = UTC_TIMESTAMP(3) WHERE id = " + order)
                    .update();

            await().until(() -> status(who, order).equals("REFUNDED"));
            await().until(() -> isFailing("deadlines-PAID-" + database));
            assertThat(broken)
                    .allSatisfy(
                            id -> assertThat(stored(id, "status", String.class)).contains("PAID"));
        } finally {
            broken.forEach(id -> mysql.sql("DELETE FROM " + tableOf(id) + " WHERE id = " + id)
                    .update());
        }
        await().until(() -> !isFailing("deadlines-PAID-" + database));
    }

    private static void addOverduePaidByNothing(String order) {
        mysql.sql("INSERT INTO " + tableOf(order)
                        + " (id, buyer_id, shop_id, kind, status, claimed, title, total_cents, pay_by, due_at)"
                        + " VALUES (?, 0, 0, 'VOUCHER', 'PAID', 0, '', 1, '2025-01-01', '2025-01-01')")
                .param(order)
                .update();
    }

    private static boolean isFailing(String chore) {
        return stack.replicas(Service.ORDER_SERVICE).stream()
                .anyMatch(replica -> Metrics.of(replica.managementUrl()).sum("doorbuster_chore_failing", chore) > 0);
    }

    private static boolean payAtTheDeadline(Race race) {
        var moment =
                time(retrying(() -> race.buyer().order(race.order())), "payBy").plusMillis(race.offsetMillis());
        LockSupport.parkNanos(Duration.between(Instant.now(), moment).toNanos());
        var answer = retrying(() -> pay(race.buyer(), race.order()));
        assertThat(answer.status() + answer.code()).isIn("200", "409WRONG_STATUS");
        return answer.status() == 200;
    }

    private static <T> Optional<T> stored(String order, String column, Class<T> type) {
        return mysql.sql("SELECT " + column + " FROM " + tableOf(order) + " WHERE id = ?")
                .param(Long.parseLong(order))
                .query(type)
                .optional();
    }
}
