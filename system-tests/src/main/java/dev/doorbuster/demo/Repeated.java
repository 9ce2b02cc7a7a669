package dev.doorbuster.demo;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Rounds of work, each on a thread of its own, with a pause before every round, until closed. */
final class Repeated implements AutoCloseable {
    private final List<CompletableFuture<Void>> loops;
    private volatile boolean closed;

    Repeated(Duration pause, List<Runnable> rounds) {
        loops = rounds.stream()
                .map(round -> CompletableFuture.runAsync(
                        () -> repeat(pause, round), Thread.ofPlatform().daemon()::start))
                .toList();
    }

    static void rest(Duration time) {
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void repeat(Duration pause, Runnable round) {
        for (rest(pause); !closed; rest(pause)) round.run();
    }

    @Override
    public void close() {
        closed = true;
        loops.forEach(CompletableFuture::join);
    }
}
