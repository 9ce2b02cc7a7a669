package dev.doorbuster.common.sql;

import dev.doorbuster.common.batch.Batcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lets writes that wait together share one transaction and its statements. The work skips locked rows and gives each
 * item an {@link Outcome}, so a refusal or a lock costs the others nothing (P10). Only a fault throws: the batch is then
 * rolled back and halved until the item at fault stands alone.
 *
 * @param <K> what items must share to be written together
 * @param <I> an item
 * @param <O> an item's result
 */
public final class GroupCommit<K, I, O> {
    private final Batcher<K, I, Supplier<Outcome<O>>> batcher;
    private final Transactions transactions;
    private final LockWaits lockWaits;
    private final Function<List<I>, List<Outcome<O>>> work;

    /** {@code work} runs in the transaction, and returns one outcome an item, in their order. */
    GroupCommit(
            Batcher.Bounds bounds,
            Duration lull,
            Transactions transactions,
            LockWaits lockWaits,
            Function<List<I>, List<Outcome<O>>> work) {
        this.batcher = new Batcher<>(bounds, lull, (_, items) -> commit(items));
        this.transactions = transactions;
        this.lockWaits = lockWaits;
        this.work = work;
    }

    /** Call it outside a transaction. Returns after the commit, or throws the refusal. */
    public O run(K key, I item) {
        return lockWaits.outlast(() -> attempt(key, item));
    }

    /** Likewise, but tries only once. */
    public Outcome<O> attempt(K key, I item) {
        return batcher.await(key, item).get();
    }

    private List<Supplier<Outcome<O>>> commit(List<I> items) {
        var results = new ArrayList<Supplier<Outcome<O>>>();
        Halving.run(
                items,
                part -> transactions.get(() -> work.apply(part)).forEach(result -> results.add(() -> result)),
                (part, failure) -> results.addAll(Collections.nCopies(part.size(), () -> {
                    throw failure;
                })));
        return results;
    }
}
