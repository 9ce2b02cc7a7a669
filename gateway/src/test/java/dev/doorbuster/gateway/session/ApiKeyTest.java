package dev.doorbuster.gateway.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Together;
import dev.doorbuster.common.Platform;
import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.caller.KeyToken;
import dev.doorbuster.gateway.GatewayTest;
import dev.doorbuster.gateway.limit.RateLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApiKeyTest extends GatewayTest {
    private static final String USES = "POST /internal/api-key-uses";
    private static final String CART = "GET /api/cart";
    private static final Platform EARLIER = new Platform("an earlier secret".repeat(2), false);

    private final Map<String, String> idsByHash = new ConcurrentHashMap<>();

    @BeforeEach
    void answerForKeys() {
        shops.override(
                USES,
                call -> Collections.singletonMap(
                        "keyId", idsByHash.get(call.json().required("hash").asString())));
    }

    @Test
    void aKeyIsHandedOverAsACallerUntilSoonAfterItsRevocation() {
        var id = freshId();
        var key = issue(id, bean(Platform.class));
        assertThat(handedOver(key)).isEqualTo(id + ":key");

        idsByHash.clear();

        await().atMost(Duration.ofSeconds(2)).until(() -> handedOver(key) == null);
    }

    @Test
    void aKeyHasARateLimitAndItsUsesShareTheirChecks() {
        var id = freshId();
        var key = issue(id, bean(Platform.class));
        long began = System.nanoTime();

        Together.times(12, () -> key.get("/api/cart").expect(200));
        await().until(() -> {
            // A busy machine could not send a second's allowance within a second.
            IntStream.range(0, 100).forEach(_ -> bean(RateLimits.class).allowsUser(Long.parseLong(id)));
            return key.get("/api/cart").status() == 429;
        });

        assertThat(shops.calls(USES)).hasSizeLessThanOrEqualTo(secondsSince(began) + 1);
        issue(freshId(), bean(Platform.class)).get("/api/cart").expect(200);
    }

    @Test
    void madeUpKeysCostFewChecksAndKeepNoGoodKeyOut() {
        var older = issue(freshId(), EARLIER);
        await().until(() -> older.get("/api/cart").status() == 200);
        assertThat(handedOver(older)).endsWith(":key");
        long began = System.nanoTime();

        var answers = Stream.generate(
                        () -> sending(KeyToken.make(freshId(), EARLIER).text()))
                .limit(60)
                .map(stranger -> stranger.get("/api/cart"))
                .toList();

        assertThat(answers).map(Answer::status).contains(429);
        assertThat(shops.calls(USES)).hasSizeLessThanOrEqualTo(1 + 10 * (secondsSince(began) + 2));
        assertThat(handedOver(older)).endsWith(":key");
        assertThat(handedOver(issue(freshId(), bean(Platform.class)))).endsWith(":key");
    }

    @Test
    void whatIsNotShapedLikeAKeyCostsNoCheck() {
        assertThat(handedOver(sending("dbk_live_guess"))).isNull();
        assertThat(shops.calls(USES)).isEmpty();
    }

    @Test
    void aKeyThatCannotBeCheckedIsNotTakenForABadOne() {
        shops.fail(USES);

        assertThat(handedOver(issue(freshId(), bean(Platform.class)))).isEqualTo(Handover.UNKNOWN_CALLER);
    }

    @Test
    void aKeyClaimsNothing() {
        issue(freshId(), bean(Platform.class))
                .post("/api/vouchers/1/claims", null)
                .expect(403, "FORBIDDEN");
    }

    private Client issue(String id, Platform platform) {
        var key = KeyToken.make(id, platform);
        idsByHash.put(key.hash(), id);
        return sending(key.text());
    }

    private static Client sending(String key) {
        return visitor().with("Authorization", "Bearer " + key);
    }

    private static @Nullable String handedOver(Client client) {
        client.get("/api/cart").expect(200);
        return headerOf(orders.calls(CART).getLast(), Handover.CALLER);
    }

    private static int secondsSince(long nanos) {
        return (int) Duration.ofNanos(System.nanoTime() - nanos).toSeconds();
    }
}
