package dev.doorbuster.common.batch;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.job.Threads;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.tracing.Traces;
import io.opentelemetry.api.trace.SpanContext;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Gathers items by key and hands them over in batches: while one call for a key is in flight the next batch gathers, and
 * a lone item goes at once. Keys never wait for each other.
 *
 * @param <K> the key that items are gathered by
 * @param <I> an item
 * @param <O> an item's result; a refusal is a result, so that one item never fails its batch
 */
public final class Batcher<K, I, O> {
    /**
     * @param size the most items in one call
     * @param perKey the most items that wait for one key, such as a sale
     * @param total the most unanswered items in all
     * @param patience a batch whose youngest item has waited so long is refused, so a queue behind slow calls ends soon
     */
    public record Bounds(
            @DefaultValue("512") int size,
            @DefaultValue("4096") int perKey,
            @DefaultValue("16384") int total,
            @DefaultValue("5s") Duration patience) {}

    private record Waiting<I, O>(I item, CompletableFuture<O> result, long sinceNanos, SpanContext span) {}

    /** A key's queue, and the threads that drain it. */
    private final class Lane {
        final Queue<Waiting<I, O>> queue = new ArrayDeque<>();
        int threads;

        boolean hasWorkBeside(int otherThreads) {
            return otherThreads == 0 ? !queue.isEmpty() : otherThreads == 1 && queue.size() >= overlapAt;
        }
    }

    private static final int MOST_LULLS = 10;

    private final Bounds bounds;
    private final int overlapAt;
    private final Duration lull;
    private final BiFunction<K, List<I>, List<O>> call;

    /** A key is present only while it has items that wait or are being served. */
    private final Map<K, Lane> lanes = new HashMap<>();

    private int unanswered;

    /** {@code call} may block, and returns one result an item, in their order. */
    public Batcher(Bounds bounds, BiFunction<K, List<I>, List<O>> call) {
        this(bounds, Integer.MAX_VALUE, call);
    }

    /** Once {@code overlapAt} items have gathered, they go at once, beside the call in flight. */
    public Batcher(Bounds bounds, int overlapAt, BiFunction<K, List<I>, List<O>> call) {
        this(bounds, overlapAt, Duration.ZERO, call);
    }

    /**
     * Several items that wait together wait on until none has come for a {@code lull}. Without it, each step of a use
     * case splits the requests that arrived as one batch into more and smaller ones.
     */
    public Batcher(Bounds bounds, Duration lull, BiFunction<K, List<I>, List<O>> call) {
        this(bounds, Integer.MAX_VALUE, lull, call);
    }

    private Batcher(Bounds bounds, int overlapAt, Duration lull, BiFunction<K, List<I>, List<O>> call) {
        this.bounds = bounds;
        this.overlapAt = overlapAt;
        this.lull = lull;
        this.call = call;
    }

    /** Never blocks. Past a bound, the result fails at once with a 503 problem. */
    public synchronized CompletableFuture<O> submit(K key, I item) {
        if (isFull(key)) {
            return CompletableFuture.failedFuture(Problem.busy());
        }
        var lane = lanes.get(key);
        if (lane == null) {
            lane = new Lane();
            lanes.put(key, lane);
        }
        var result = new CompletableFuture<O>();
        lane.queue.add(new Waiting<>(item, result, System.nanoTime(), Traces.current()));
        unanswered++;
        if (lane.hasWorkBeside(lane.threads)) {
            Threads.POOL.execute(() -> drain(key));
            lane.threads++; // Only now: if no thread could be started, the next item tries again.
        }
        return result;
    }

    public synchronized boolean isFull(K key) {
        var lane = lanes.get(key);
        return unanswered >= bounds.total() || (lane != null && lane.queue.size() >= bounds.perKey());
    }

    /** Submits and waits. What the call throws is thrown as it is. */
    public O await(K key, I item) {
        try {
            return submit(key, item).join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    private void drain(K key) {
        for (var batch = gather(key, 0); !batch.isEmpty(); batch = gather(key, batch.size())) {
            answer(key, batch);
        }
    }

    private List<Waiting<I, O>> gather(K key, int answered) {
        int seen = 1;
        for (int lulls = 0; lulls < MOST_LULLS && lull.isPositive(); lulls++) {
            int waiting = waitingFor(key);
            if (waiting <= seen || waiting >= bounds.size()) {
                break;
            }
            seen = waiting;
            LockSupport.parkNanos(lull.toNanos());
        }
        return next(key, answered);
    }

    private synchronized int waitingFor(K key) {
        return requireNonNull(lanes.get(key)).queue.size();
    }

    private synchronized List<Waiting<I, O>> next(K key, int answered) {
        unanswered -= answered;
        var lane = requireNonNull(lanes.get(key));
        var batch = new ArrayList<Waiting<I, O>>();
        if (lane.hasWorkBeside(lane.threads - 1)) {
            while (batch.size() < bounds.size() && !lane.queue.isEmpty()) {
                batch.add(lane.queue.remove());
            }
        } else if (--lane.threads == 0) {
            lanes.remove(key);
        }
        return batch;
    }

    private void answer(K key, List<Waiting<I, O>> batch) {
        try {
            if (System.nanoTime() - batch.getLast().sinceNanos()
                    > bounds.patience().toNanos()) {
                throw Problem.busy();
            }
            var items = batch.stream().map(Waiting::item).toList();
            var results =
                    Traces.batch("batch", batch.stream().map(Waiting::span).toList(), () -> call.apply(key, items));
            if (results.size() != batch.size()) {
                throw new IllegalStateException(results.size() + " results for " + batch.size() + " items");
            }
            for (int i = 0; i < batch.size(); i++) {
                batch.get(i).result().complete(results.get(i));
            }
        } catch (Throwable failure) { // Errors too: a key whose thread died would never be served again.
            batch.forEach(waiting -> waiting.result().completeExceptionally(failure));
        }
    }
}
