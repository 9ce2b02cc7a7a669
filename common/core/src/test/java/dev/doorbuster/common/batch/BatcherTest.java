package dev.doorbuster.common.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatcherTest {
    private static final Batcher.Bounds BOUNDS = new Batcher.Bounds(3, 4, 6, Duration.ofMinutes(1));

    private final List<List<Integer>> calls = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> firstCallEnds = new CompletableFuture<>();

    /** Doubles its items. The key "slow" waits for the test, and a negative item makes the call fail. */
    private final Batcher<String, Integer, Integer> batcher = new Batcher<>(BOUNDS, (key, items) -> {
        calls.add(items);
        if (key.startsWith("slow")) {
            firstCallEnds.join();
        }
        if (items.getFirst() < 0) {
            throw new IllegalStateException("down");
        }
        return items.stream().map(item -> item * 2).toList();
    });

    @Test
    void itemsGatherWhileACallIsInFlight() {
        var results = fill("slow", 5);
        firstCallEnds.complete(null);

        assertThat(results).map(CompletableFuture::join).containsExactly(0, 2, 4, 6, 8);
        assertThat(calls).containsExactly(List.of(0), List.of(1, 2, 3), List.of(4));
    }

    @Test
    void severalItemsWaitForALullButALoneOneDoesNot() {
        var patient = new Batcher<String, Integer, Integer>(BOUNDS, Duration.ofSeconds(2), (_, items) -> {
            calls.add(items);
            firstCallEnds.join();
            return items;
        });
        var results = new ArrayList<>(List.of(patient.submit("key", 0)));
        await().atMost(Duration.ofMillis(1500)).until(() -> calls.size() == 1);
        List.of(1, 2).forEach(item -> results.add(patient.submit("key", item)));
        firstCallEnds.complete(null);

        await().during(Duration.ofMillis(100)).until(() -> calls.size() == 1);
        results.add(patient.submit("key", 3));

        assertThat(results).map(CompletableFuture::join).containsExactly(0, 1, 2, 3);
        assertThat(calls).containsExactly(List.of(0), List.of(1, 2, 3));
    }

    @Test
    void enoughItemsGoBesideTheCallInFlightButNeverBesideTwo() {
        var eager = new Batcher<String, Integer, Integer>(BOUNDS, 2, (_, items) -> {
            calls.add(items);
            firstCallEnds.join();
            return items;
        });
        var results = new ArrayList<>(List.of(eager.submit("key", 0)));
        await().until(() -> calls.size() == 1);
        List.of(1, 2).forEach(item -> results.add(eager.submit("key", item)));
        await().until(() -> calls.size() == 2);
        List.of(3, 4, 5).forEach(item -> results.add(eager.submit("key", item)));

        await().during(Duration.ofMillis(200)).until(() -> calls.size() == 2);
        firstCallEnds.complete(null);

        assertThat(results).map(CompletableFuture::join).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(calls).containsExactly(List.of(0), List.of(1, 2), List.of(3, 4, 5));
    }

    @Test
    void aFullKeyIsRefusedAtOnceAndHoldsUpNoOther() {
        fill("slow", 5);

        assertThatThrownBy(batcher.submit("slow", 9)::join).hasMessageContaining("Too many requests are waiting");
        assertThat(batcher.submit("quick", 21).join()).isEqualTo(42);
    }

    @Test
    void allKeysTogetherAreBoundedToo() {
        fill("slow", 5);
        var last = batcher.submit("slow too", 1);

        assertThat(batcher.submit("quick", 1)).isCompletedExceptionally();
        firstCallEnds.complete(null);
        assertThat(last.join()).isEqualTo(2);
    }

    @Test
    void aBatchThatHasWaitedTooLongIsRefusedWithoutACall() {
        var impatient =
                new Batcher<String, Integer, Integer>(new Batcher.Bounds(3, 4, 6, Duration.ofNanos(-1)), (_, items) -> {
                    calls.add(items);
                    return items;
                });

        assertThatThrownBy(impatient.submit("any", 1)::join).hasMessageContaining("Too many requests are waiting");
        assertThat(calls).isEmpty();
    }

    @Test
    void aFailedCallFailsOnlyItsOwnBatch() {
        assertThatThrownBy(batcher.submit("quick", -1)::join).hasRootCauseMessage("down");
        assertThat(batcher.submit("quick", 1).join()).isEqualTo(2);
    }

    @Test
    void everyItemGetsItsOwnResultUnderContention() {
        var busy = new Batcher<Integer, Integer, Integer>(
                new Batcher.Bounds(7, 50_000, 50_000, Duration.ofMinutes(1)),
                (key, items) -> items.stream().map(item -> item + key).toList());

        assertThat(IntStream.range(0, 20_000)
                        .parallel()
                        .filter(i -> busy.submit(i % 3, i).join() != i + i % 3))
                .isEmpty();
    }

    private List<CompletableFuture<Integer>> fill(String key, int count) {
        var results = new ArrayList<>(List.of(batcher.submit(key, 0)));
        await().until(() -> calls.size() == 1);
        IntStream.range(1, count).forEach(item -> results.add(batcher.submit(key, item)));
        return results;
    }
}
