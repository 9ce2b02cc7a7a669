package dev.doorbuster.gateway.rush;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.doorbuster.client.Answer;
import dev.doorbuster.common.job.Threads;
import dev.doorbuster.gateway.GatewayTest;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FullQueueTest extends GatewayTest {
    private static final String BATCHES = "POST /internal/rush/*";

    @Override
    protected Map<String, String> settings() {
        return Map.of(
                "doorbuster.rush-batches.rush-at", "0",
                "doorbuster.rush-batches.waiting", "1",
                "doorbuster.rush-batches.stalled-after", "1m",
                "doorbuster.rush-batches.timeout", "1m");
    }

    @Test
    void callsBeyondTheQueueAreRefusedUnlessItsBatchHasStalled() {
        orders.stall(BATCHES);
        var inFlight = order();
        await().until(() -> !orders.calls(BATCHES).isEmpty());

        var one = order();
        var other = order();
        one.applyToEither(other, answer -> answer).join().expect(503, "UNAVAILABLE");
        assertThat(orders.calls("POST /api/orders")).isEmpty();

        clock.advance(Duration.ofMinutes(2));
        order().join().expect(200);
        assertThat(inFlight).isNotDone();
    }

    private CompletableFuture<Answer> order() {
        var buyer = loggedIn();
        return supplyAsync(() -> buyer.post("/api/orders", "{}"), Threads.POOL);
    }
}
