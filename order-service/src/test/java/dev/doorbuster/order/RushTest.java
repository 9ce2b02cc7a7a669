package dev.doorbuster.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.User;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.warmup.WarmUp;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The batches in which the gateway sends a rush of calls. */
class RushTest extends OrderSteps {
    private static final String FROM_WALLET = "{\"method\":\"balance\"}";

    @Test
    void eachCallGetsTheAnswerThatItWouldGetAlone() {
        var order = win(buyer, sale(1));
        var tooDear = win(buyer, vouchers.openSale(shop, 1, Map.of("priceCents", PLAY_MONEY + 1)));

        var answers = send(
                "payments",
                payment(buyer, order, FROM_WALLET),
                payment(buyer(), order, FROM_WALLET),
                payment(buyer, tooDear, FROM_WALLET));

        assertThat(texts(answers, "status")).containsExactly("200", "404", "409");
        assertThat(texts(answers, "body").getFirst())
                .isEqualTo(pay(buyer, order).body());
        assertThat(texts(answers, "body").getLast()).contains("INSUFFICIENT_BALANCE");
        assertThat(texts(send("reads", payment(buyer, order, "")), "body"))
                .containsExactly(buyer.order(order).body());
        assertBalance(buyer, PLAY_MONEY - PRICE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{}",
                "{\"method\":\"BALANCE\",\"tip\":1}",
                "{\"method\":\"ALIPAY\",\"method\":\"BALANCE\"}",
                "{\"method\":\"BALANCE\"}{}",
                "{\"method\":\"ALIPAY\"}"
            })
    void aMalformedPaymentOrOneAtAProviderIsLeftToItsRoute(String body) {
        var order = win(buyer, sale(1));

        assertThat(send("payments", payment(buyer, order, body)))
                .singleElement()
                .matches(JsonNode::isNull);

        assertThat(status(buyer, order)).isEqualTo("UNPAID");
    }

    @Test
    void aLockedOrderIsLeftToItsRouteWhileTheOthersArePaid() throws SQLException {
        var locked = win(buyer, sale(1));
        var free = win(buyer, sale(1));

        try (var _ = hold("SELECT id FROM %s WHERE id = %s FOR UPDATE".formatted(tableOf(locked), locked))) {
            var answers = send("payments", payment(buyer, locked, FROM_WALLET), payment(buyer, free, FROM_WALLET));

            assertThat(answers.getFirst().isNull()).isTrue();
            assertThat(status(buyer, free)).isEqualTo("PAID");
        }
        pay(buyer, locked).expect(200);
    }

    @Test
    void aKeyThatWasUsedInABatchGivesTheSameOrderAlone() {
        var voucher = vouchers.list(shop, Map.of());
        var body = "{\"voucherId\":\"" + voucher + "\"}";
        var key = freshId();

        var answers = send(
                "purchases",
                new Forwarded(buyer.id(), "/api/orders", 0, key, body.getBytes(UTF_8)),
                new Forwarded(buyer.id(), "/api/orders", 0, null, body.getBytes(UTF_8)));

        var repeat = buyer.with("Idempotency-Key", key).post("/api/orders", body);
        assertThat(answers.getFirst().required("body").asString())
                .isEqualTo(repeat.expect(201).body());
        assertThat(answers.getLast().isNull()).isTrue();
        assertThat(stored(buyer, "id")).containsExactly(repeat.id());
    }

    @Test
    void aCheckoutThatNamesNoTotalIsLeftToItsRoute() {
        var body = "{\"shopId\":\"" + shop + "\",\"addressId\":\"1\"}";
        var call = new Forwarded(buyer.id(), "/api/cart/checkout", 0, freshId(), body.getBytes(UTF_8));

        assertThat(send("checkouts", call)).singleElement().matches(JsonNode::isNull);
    }

    @Test
    @Tag("slow")
    void aCallThatStallsIsAnOutageAndTheOthersAreAnswered() {
        var order = win(buyer, sale(1));
        vouchers.stall("POST /internal/claim-lookups");

        var answers = send("reads", payment(buyer, "1", ""), payment(buyer, order, ""));

        assertThat(texts(answers, "status")).containsExactly("503", "200");
    }

    @Test
    void theWarmUpLeavesNothingBehind() {
        bean(WarmUp.Scene.class)
                .play(new InetSocketAddress(
                        service.url().getHost(), service.url().getPort()));

        for (var table : List.of("orders_0", "wallet", "wallet_entry", "payment")) {
            var count = "SELECT COUNT(*) FROM %s_0.%s WHERE buyer_id < 0".formatted(database, table);
            assertThat(mysql.sql(count).query(Long.class).single()).isZero();
        }
    }

    private static Forwarded payment(User who, String order, String body) {
        return new Forwarded(who.id(), "", Long.parseLong(order), null, body.getBytes(UTF_8));
    }

    private static List<JsonNode> send(String kind, Forwarded... calls) {
        var answer = internal().post("/internal/rush/" + kind, List.of(calls));
        return answer.expect(200).json().valueStream().toList();
    }
}
