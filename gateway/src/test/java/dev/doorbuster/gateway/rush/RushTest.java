package dev.doorbuster.gateway.rush;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Client;
import dev.doorbuster.client.Together;
import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.gateway.GatewayTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RushTest extends GatewayTest {
    private static final String BATCHES = "POST /internal/rush/*";
    private static final String PAYMENTS = "/api/orders/7/payments";
    private static final String ROUTED = "POST " + PAYMENTS + "{}";

    @Override
    protected Map<String, String> settings() {
        return Map.of("doorbuster.rush-batches.rush-at", "0", "doorbuster.limits.per-user", "30");
    }

    @BeforeEach
    void endAnyRest() {
        clock.advance(Duration.ofMinutes(1));
    }

    @Test
    void aBatchNamesEachCallerAsTheGatewayFoundThem() {
        answerEach(call -> new Answer(201, "done"));
        var id = freshId();
        var buyer = visitor().with("Authorization", tokenOf(id)).with("X-Doorbuster-Caller", "1:admin");

        var answer = buyer.with("Idempotency-Key", "k").post("/api/shops/9/redemptions", "{\"code\":\"码\"}");

        assertThat(answer.expect(201).body()).isEqualTo("done");
        assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
        assertThat(orders.items("POST /internal/rush/redemptions"))
                .singleElement()
                .satisfies(call -> {
                    assertThat(call.required("caller").asString()).isEqualTo(id);
                    assertThat(call.required("id").asLong()).isEqualTo(9);
                    assertThat(call.required("key").asString()).isEqualTo("k");
                    assertThat(call.required("path").asString()).isEqualTo("/api/shops/9/redemptions");
                    assertThat(new String(call.required("body").binaryValue(), UTF_8))
                            .isEqualTo("{\"code\":\"码\"}");
                });
    }

    @Test
    void whatABatchLeavesUnansweredIsRoutedAndEverybodyGetsTheirOwnAnswer() {
        answerEach(call -> call.required("id").asLong() % 2 == 0
                ? new Answer(200, call.required("id").asString())
                : null);
        var buyer = loggedIn();

        Together.each(
                IntStream.range(0, 14).boxed().toList(),
                id -> assertThat(buyer.get("/api/orders/" + id).expect(200).body())
                        .isEqualTo(id % 2 == 0 ? id.toString() : "GET /api/orders/" + id));
    }

    @Test
    void aCallThatIsRoutedAfterAllCountsOnceAgainstItsUsersLimit() {
        answerEach(call -> null);
        var buyer = loggedIn();

        assertThat(Stream.generate(() -> pay(buyer)).limit(30)).containsOnly(ROUTED);
    }

    @Test
    void aStrangerAQueryOrAnotherMediaTypeNeverJoinsABatch() {
        assertThat(pay(visitor())).isEqualTo(ROUTED);
        assertThat(pay(visitor().with("Authorization", "Bearer made-up"))).isEqualTo(ROUTED);
        assertThat(pay(loggedIn().with("Content-Type", "text/plain"))).isEqualTo(ROUTED);
        loggedIn().post(PAYMENTS + "?method=BALANCE", "{}").expect(200);

        assertThat(orders.calls(BATCHES)).isEmpty();
    }

    @Test
    void afterAnOutageCallsGoAloneForAWhile() {
        answerEach(call -> new Answer(503, "down"));
        assertThat(pay(loggedIn())).isEqualTo(ROUTED);

        answerEach(call -> new Answer(200, "batched"));
        assertThat(pay(loggedIn())).isEqualTo(ROUTED);

        endAnyRest();
        assertThat(pay(loggedIn())).isEqualTo("batched");
    }

    @Test
    void renewalsNeedNoLoginAndStayBatchedThroughAnOutageOfOrders() {
        users.override("POST /internal/rush/renewals", _ -> List.of(new Answer(201, "renewed")));
        orders.fail(BATCHES);
        pay(loggedIn());

        var answer = visitor().with("Authorization", "Bearer lapsed").post("/api/session-renewals", "{}");

        assertThat(answer.expect(201).body()).isEqualTo("renewed");
    }

    @Test
    void aCallWhoseBatchIsLostIsRouted() {
        orders.fail(BATCHES);

        assertThat(pay(loggedIn())).isEqualTo(ROUTED);
        assertThat(orders.calls(BATCHES)).isNotEmpty();
    }

    private static String pay(Client buyer) {
        return buyer.post(PAYMENTS, "{}").expect(200).body();
    }

    private static void answerEach(Function<JsonNode, Answer> answer) {
        orders.override(BATCHES, batch -> batch.items().stream().map(answer).toList());
    }
}
