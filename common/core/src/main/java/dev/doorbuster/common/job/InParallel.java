package dev.doorbuster.common.job;

import dev.doorbuster.common.problem.Failures;
import io.opentelemetry.context.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works on items that do not depend on each other, so that one that fails keeps no other from its turn. */
public final class InParallel {
    private record Outcome(boolean more, @Nullable RuntimeException failure) {}

    private static final Logger log = LoggerFactory.getLogger(InParallel.class);

    private InParallel() {}

    /** The results in the order of their items. If any call fails, so does this, once all have ended. */
    public static <T, R> List<R> map(Collection<T> items, int atOnce, Function<T, R> call) {
        if (items.size() == 1) {
            return items.stream().map(call).toList();
        }
        var calls = start(items, atOnce, call);
        endOf(calls).join();
        return calls.stream().map(CompletableFuture::join).toList();
    }

    /** All at once. A call that outlasts {@code patience} goes on, and {@code late} stands in for its result. */
    public static <T, R> List<R> mapWithin(Duration patience, R late, Collection<T> items, Function<T, R> call) {
        var calls = start(items, items.size(), call);
        endOf(calls)
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return calls.stream().map(result -> result.getNow(late)).toList();
    }

    /** All at once. Throws the first failure once all calls have ended. */
    public static <T> void each(List<T> items, Consumer<T> call) {
        round(items, Math.max(1, items.size()), item -> {
            call.accept(item);
            return false;
        });
    }

    /**
     * A job's round, in which {@code part} returns true if more work waits. A failure is thrown only if no part says
     * so, because the job rests after one.
     */
    public static <T> boolean round(List<T> items, int atOnce, Predicate<T> part) {
        var outcomes = map(items, atOnce, item -> outcomeOf(item, part));
        boolean more = outcomes.stream().anyMatch(Outcome::more);
        outcomes.stream()
                .map(Outcome::failure)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(failure -> {
                    if (!more) {
                        throw failure;
                    }
                    if (Failures.isOutage(failure)) {
                        log.warn("The round goes on past an outage: {}", Failures.summary(failure));
                    } else {
                        log.error("The round goes on past a failure", failure);
                    }
                });
        return more;
    }

    private static <T, R> List<CompletableFuture<R>> start(Collection<T> items, int atOnce, Function<T, R> call) {
        var places = new Semaphore(atOnce);
        var calls = new ArrayList<CompletableFuture<R>>();
        var threads = Context.current().wrap(Threads.POOL);
        for (var item : items) {
            places.acquireUninterruptibly();
            calls.add(CompletableFuture.supplyAsync(() -> call.apply(item), threads)
                    .whenComplete((_, _) -> places.release()));
        }
        return calls;
    }

    private static CompletableFuture<Void> endOf(List<? extends CompletableFuture<?>> calls) {
        return CompletableFuture.allOf(calls.toArray(CompletableFuture<?>[]::new));
    }

    private static <T> Outcome outcomeOf(T item, Predicate<T> part) {
        try {
            return new Outcome(part.test(item), null);
        } catch (RuntimeException failure) {
            return new Outcome(false, failure);
        }
    }
}
