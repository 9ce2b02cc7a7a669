package dev.doorbuster.order;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.order.journal.Event;
import dev.doorbuster.order.journal.Journal;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.testing.ActivityLog;
import dev.doorbuster.testing.HookReceiver;
import dev.doorbuster.testing.HookReceiver.Request;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a shop's own systems hear of its orders. */
class WebhookTest extends GoodsSteps {
    private final HookReceiver till = new HookReceiver();
    private User owner;
    private String hooks;

    @BeforeEach
    void hireOwner() {
        owner = shops.staffOf(shop, "OWNER");
        hooks = "/api/shops/" + shop + "/webhooks";
    }

    /** Or retries would go on to a port that is no longer the test's. */
    @AfterEach
    void deleteHooks() {
        Stream.of("0", "1")
                .forEach(number -> mysql.sql("DELETE FROM " + databaseOf(number) + ".webhook")
                        .update());
        till.close();
    }

    @Test
    void aPaymentArrivesSignedAndWithNothingOfTheBuyer() throws Exception {
        paidOrder(); // Before there is a webhook.
        var hook = add(till.url()).expect(201);
        var voucher = vouchers.list(shop, Map.of("title", "双人套餐 \"🍜\""));
        var order = buy(buyer, voucher).id();
        pay(buyer, order).expect(200);

        var request = awaitRequests(1).getFirst();

        assertThat(request.body()).isEqualTo("""
                        {"type":"order.paid","timestamp":"%s","data":{"orderId":"%s","shopId":"%s","kind":"VOUCHER",\
                        "voucherId":"%s","title":"双人套餐 \\"🍜\\"","totalCents":500,"amountCents":500}}""".formatted(buyer.order(order).text("paidAt"), order, shop, voucher));
        long timestamp = Long.parseLong(request.header("webhook-timestamp"));
        assertThat(request.header("webhook-signature"))
                .isEqualTo(
                        new Webhook(hook.text("secret")).sign(request.header("webhook-id"), timestamp, request.body()));
        assertThat(awaitDelivery(hook, "DELIVERED", 1).required("body").asString())
                .isEqualTo(request.body());
        assertThat(owner.get(hooks).body()).contains(till.url()).doesNotContain("whsec_");
    }

    @Test
    void everyStepArrivesOnceWhicheverDatabaseHasTheOrder() {
        add(till.url()).expect(201);
        var other = buyerOfDatabase(Long.parseLong(buyer.id()) + 1);
        var goods = Shelf.in(shop, 5).paidOrder(other, 2);
        ship(staff, goods, "SF1").expect(200);
        refund(staff, goods).expect(200);
        var voucher = buy(buyer, voucher()).id();
        redeem(payForCode(buyer, voucher)).expect(201);
        var cancelled = buy(buyer, voucher()).id();
        cancel(buyer, cancelled).expect(200);
        var free = win(buyer, vouchers.openSale(shop, 1, Map.of("priceCents", 0)));
        deliver(List.of(free));

        awaitRequests(7);

        assertThat(heardOf(goods)).containsExactly("order.paid 500", "order.shipped", "order.refunded 500 500");
        assertThat(heardOf(voucher)).containsExactly("order.paid 500", "order.redeemed 500");
        assertThat(heardOf(cancelled)).containsExactly("order.cancelled");
        assertThat(heardOf(free)).containsExactly("order.paid 0");
    }

    @Test
    @Tag("slow")
    void anUndoneRedemptionAndEachPartOfARefundArrive() {
        add(till.url()).expect(201);
        var order = buy(buyer, voucher()).id();
        var code = payForCode(buyer, order);
        redeem(code).expect(201);
        staff.withKey()
                .post("/api/orders/" + order + "/redemption-reversals", Map.of("reason", "Wrong table"))
                .expect(201);
        redeem(code).expect(201);
        for (int part = 1; part <= 2; part++) {
            staff.withKey()
                    .post("/api/orders/" + order + "/refunds", Map.of("amountCents", 100 * part, "reason", "Cold"))
                    .expect(201);
            awaitRequests(4 + part);
        }

        assertThat(heardOf(order))
                .containsExactly(
                        "order.paid 500",
                        "order.redeemed 500",
                        "order.redemption_reversed 500",
                        "order.redeemed 500",
                        "order.refunded 100 100",
                        "order.refunded 200 300");
    }

    @Test
    @Tag("slow")
    void whatHappensAtABranchReachesItAndTheShopThatSold() {
        var branch = shops.open();
        var keeper = shops.staffOf(branch, "OWNER");
        add(till.url()).expect(201);
        keeper.post("/api/shops/" + branch + "/webhooks", Map.of("url", till.url()))
                .expect(201);
        var order = buy(buyer, vouchers.list(shop, Map.of("usability", Map.of("branchIds", List.of(branch)))))
                .id();
        var code = payForCode(buyer, order);

        keeper.withKey()
                .post("/api/shops/" + branch + "/redemptions", Map.of("code", code))
                .expect(201);
        keeper.withKey()
                .post("/api/orders/" + order + "/refunds", Map.of("amountCents", 100, "reason", "Cold"))
                .expect(201);

        var ofBranch = "\"shopId\":\"%s\",\"branchId\":\"%s\"".formatted(shop, branch);
        assertThat(awaitRequests(5))
                .filteredOn(request -> request.body().contains(ofBranch))
                .hasSize(4);
        assertThat(heardOf(order))
                .containsExactlyInAnyOrder(
                        "order.paid 500",
                        "order.redeemed 500",
                        "order.redeemed 500",
                        "order.refunded 100 100",
                        "order.refunded 100 100");
    }

    @Test
    void aRowThatCommitsAfterALaterOneStillArrivesAndOneThatIsRolledBackNever() {
        add(till.url()).expect(201);
        var late = buy(buyer, voucher()).id();
        var undone = buy(buyer, voucher()).id();
        bean(Transactions.class).runAndRollBack(() -> journal(undone, Event.Type.PAID));

        bean(Transactions.class).run(() -> {
            journal(late, Event.Type.PAID);
            var overtaker = paidOrder();
            assertThat(awaitRequests(1)).map(Request::orderId).containsExactly(overtaker);
        });

        assertThat(awaitRequests(2).getLast().orderId()).isEqualTo(late);
        assertThat(heardOf(undone)).isEmpty();
    }

    @Test
    void aFailingDeliveryBacksOffForADayAndCanBeSentAgainUnderItsId() {
        var hook = add(till.url()).expect(201);
        till.answer(500);
        paidOrder();

        assertThat(pauseAfter(awaitDelivery(hook, "PENDING", 1))).isEqualTo(Duration.ofSeconds(5));
        clock.advance(Duration.ofMinutes(10));
        assertThat(pauseAfter(awaitDelivery(hook, "PENDING", 2)))
                .isBetween(Duration.ofMinutes(10), Duration.ofMinutes(11));
        clock.advance(Duration.ofHours(23));
        assertThat(pauseAfter(awaitDelivery(hook, "PENDING", 3))).isEqualTo(Duration.ofHours(1));
        clock.advance(Duration.ofHours(1));
        var failed = awaitDelivery(hook, "FAILED", 4);
        assertThat(failed.required("status").asInt()).isEqualTo(500);

        till.answer(200);
        var retry = deliveriesOf(hook) + "/" + failed.required("id").asString() + "/retry";
        owner.post(retry).expect(204);

        awaitDelivery(hook, "DELIVERED", 5);
        assertThat(owner.get(deliveriesOf(hook) + "?state=FAILED").items()).isEmpty();
        assertThat(till.requests())
                .map(request -> request.header("webhook-id"))
                .hasSize(5)
                .containsOnly(failed.required("messageId").asString());
        assertThat(ActivityLog.actionsAbout(hook.id())).containsExactly("webhook.created", "webhook.resent");
    }

    @Test
    @Tag("slow")
    void whatACrashedReplicaWasSendingIsSentWhenItsLeaseEnds() {
        var abandoned = add(till.url()).expect(201);
        mysql.sql("UPDATE " + databaseOf(shop) + ".webhook SET free_at = ? WHERE id = " + abandoned.id())
                .param(Timestamp.from(clock.instant().plusSeconds(60)))
                .update();
        var free = add(till.url()).expect(201);
        paidOrder();
        awaitDelivery(free, "DELIVERED", 1);
        awaitDelivery(abandoned, "PENDING", 0);

        clock.advance(Duration.ofSeconds(60));

        awaitDelivery(abandoned, "DELIVERED", 1);
    }

    @Test
    void aReceiverThatHangsDelaysNoOrderAndNoOtherShop() {
        var stuck = add(till.url()).expect(201);
        till.hang();
        Together.times(10, this::paidOrder);
        await().until(() -> !till.requests().isEmpty());

        try (var neighbour = new HookReceiver()) {
            var other = await().pollInSameThread()
                    .until(shops::open, id -> databaseOf(id).equals(databaseOf(shop)));
            admin().post("/api/shops/" + other + "/webhooks", Map.of("url", neighbour.url()))
                    .expect(201);
            var order = buy(buyer, vouchers.list(other, Map.of())).id();
            pay(buyer, order).expect(200);

            await().untilAsserted(() ->
                    assertThat(neighbour.requests()).map(Request::orderId).containsExactly(order));
        }
        assertThat(texts(owner.all(deliveriesOf(stuck) + "?limit=3"), "attempts"))
                .hasSize(10)
                .containsOnly("0");
        assertThat(till.requests()).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    @Tag("slow")
    void twoHundredWebhooksThatBeginToHangDelayNoOtherShop() {
        add(till.url()).expect(201);
        try (var stuck = new HookReceiver()) {
            stuck.hang();
            var orders = Together.gently(buyers(40), who -> {
                var other = shops.open();
                for (int hook = 0; hook < 5; hook++) {
                    admin().post("/api/shops/" + other + "/webhooks", Map.of("url", stuck.url()))
                            .expect(201);
                }
                return Map.entry(who, buy(who, vouchers.list(other, Map.of())).id());
            });
            Together.gently(
                    orders, order -> pay(order.getKey(), order.getValue()).expect(200));
            await().until(() -> stuck.requests().size() >= 200);

            paidOrder();

            awaitRequests(1);
            assertThat(Stream.of("0", "1"))
                    .as("none of them has timed out yet")
                    .allMatch(number -> mysql.sql("SELECT id FROM " + databaseOf(number) + ".webhook WHERE slow")
                            .query()
                            .listOfRows()
                            .isEmpty());
        }
    }

    @Test
    void aShopHasFiveWebhooksAtMostAndARepeatAddsNone() {
        var keyed = owner.withKey();
        var first = keyed.post(hooks, Map.of("url", till.url())).expect(201);

        assertThat(Together.times(8, () -> add(till.url())))
                .filteredOn(answer -> answer.status() != 201)
                .map(Answer::code)
                .hasSize(4)
                .containsOnly("LIMIT_REACHED");
        assertThat(keyed.post(hooks, Map.of("url", till.url())).expect(201).body())
                .isEqualTo(first.body());

        owner.delete(hooks + "/" + first.id()).expect(204);
        owner.get(deliveriesOf(first)).expect(404);
        add(till.url()).expect(201);
        assertThat(owner.all(hooks + "?limit=2")).hasSize(5);
        assertThat(ActivityLog.actionsAbout(first.id())).containsExactly("webhook.created", "webhook.deleted");
    }

    @Test
    void neitherItsSecretNorATokenInItsUrlOutlivesAWebhook() {
        var keyed = owner.withKey();
        var form = Map.of("url", till.url() + "/hidden?token=hidden");
        var hook = keyed.post(hooks, form).expect(201);

        owner.delete(hooks + "/" + hook.id()).expect(204);

        keyed.post(hooks, form).expect(404);
        assertThat(owner.get(hooks).items()).isEmpty();
        assertThat(mysql.sql("SELECT answer FROM " + databaseOf(shop) + ".idempotency_key WHERE answer LIKE ?")
                        .param("%" + hook.id() + "%")
                        .query(String.class)
                        .single())
                .doesNotContain("whsec_", "hidden");
        assertThat(ActivityLog.about(hook.id()))
                .hasSize(2)
                .allSatisfy(entry -> assertThat(entry.toString())
                        .contains(till.url().replace("/hook", ""))
                        .doesNotContain("whsec_", "hidden"));
    }

    @Test
    void onlyItsShopsOwnerReachesAWebhook() {
        var hook = add(till.url()).expect(201);
        var other = shops.open();
        var stranger = shops.staffOf(other, "OWNER");
        var throughOwnShop = "/api/shops/" + other + "/webhooks/" + hook.id();

        staff.get(hooks).expect(403);
        stranger.get(deliveriesOf(hook)).expect(403);
        stranger.get(throughOwnShop + "/deliveries").expect(404);
        stranger.delete(throughOwnShop).expect(404);
        owner.post(deliveriesOf(hook) + "/1/retry").expect(404);
        assertThat(add("till").expect(400).text("errors/0/code")).isEqualTo("NOT_A_PUBLIC_URL");
    }

    @Test
    void aShopWithoutWebhooksCostsAPaymentOneRead() {
        var order = buy(buyer, voucher()).id();

        var statements = statementsDuring(() -> pay(buyer, order).expect(200));

        assertThat(statements)
                .map(Statement::text)
                .filteredOn(text -> text.contains("`webhook_shop`") || text.startsWith("INSERT INTO `outbox`"))
                .singleElement()
                .asString()
                .startsWith("SELECT");
    }

    @Test
    @Tag("slow")
    void aDeliveryGoesAfterThirtyDays() {
        var hook = add(till.url()).expect(201);
        paidOrder();
        awaitDelivery(hook, "DELIVERED", 1);
        clock.advance(Duration.ofDays(2));
        var recent = paidOrder();
        awaitRequests(2);

        clock.advance(Duration.ofDays(29));

        await().untilAsserted(() -> assertThat(
                        texts(owner.get(deliveriesOf(hook)).items(), "orderId"))
                .containsExactly(recent));
    }

    @Test
    @Tag("slow")
    void twoReplicasSendEachEventOnce() {
        var hook = add(till.url()).expect(201);
        var voucher = voucher();
        try (var _ = startReplica(Map.of())) {
            var orders = Together.gently(buyers(100), who -> {
                var order = buy(who, voucher).id();
                pay(who, order).expect(200);
                return order;
            });

            await().until(() ->
                    owner.all(deliveriesOf(hook) + "?state=DELIVERED&limit=100").size() == orders.size());
            assertThat(till.requests()).map(Request::orderId).containsExactlyInAnyOrderElementsOf(orders);
        }
    }

    private Answer add(String url) {
        return owner.post(hooks, Map.of("url", url));
    }

    private String deliveriesOf(Answer hook) {
        return hooks + "/" + hook.id() + "/deliveries";
    }

    /** In the database of {@link #buyer}. */
    private String paidOrder() {
        var who = buyerOfDatabase(Long.parseLong(buyer.id()));
        var order = buy(who, voucher()).id();
        pay(who, order).expect(200);
        return order;
    }

    private static User buyerOfDatabase(long key) {
        return Stream.generate(() -> buyer())
                .filter(who -> databaseOf(who.id()).equals(databaseOf("" + key)))
                .findFirst()
                .orElseThrow();
    }

    private static void journal(String orderId, Event.Type type) {
        var order = bean(Orders.class).withIds(List.of(Long.parseLong(orderId))).getFirst();
        bean(Journal.class).append(List.of(Event.of(order, type, null, null, clock.instant())));
    }

    private List<Request> awaitRequests(int count) {
        await().untilAsserted(() -> assertThat(till.requests()).hasSize(count));
        return till.requests();
    }

    private JsonNode awaitDelivery(Answer hook, String state, int attempts) {
        return await().until(
                        () -> owner.get(deliveriesOf(hook) + "?state=" + state).items(),
                        found -> texts(found, "attempts").equals(List.of("" + attempts)))
                .getFirst();
    }

    private static Duration pauseAfter(JsonNode delivery) {
        return Duration.between(
                Instant.parse(delivery.required("triedAt").asString()),
                Instant.parse(delivery.required("dueAt").asString()));
    }

    private List<String> heardOf(String order) {
        return till.requests().stream()
                .filter(request -> request.orderId().equals(order))
                .map(request -> Stream.of("/type", "/data/amountCents", "/data/refundedCents")
                        .map(request.json()::at)
                        .filter(JsonNode::isValueNode)
                        .map(JsonNode::asString)
                        .collect(joining(" ")))
                .toList();
    }
}
