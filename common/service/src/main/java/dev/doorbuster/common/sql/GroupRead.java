package dev.doorbuster.common.sql;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.batch.Batcher;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Lets reads by key that wait together share one query. That query starts after each of them was asked for, so it is
 * as fresh as their own would be.
 *
 * @param <S> the shard that a query goes to
 * @param <K> a row's key
 * @param <V> a row
 */
public final class GroupRead<S, K, V> {
    private final BiFunction<S, List<K>, List<Optional<V>>> query;
    private final Batcher<S, K, Optional<V>> batcher;

    GroupRead(Batcher.Bounds bounds, Duration lull, BiFunction<S, List<K>, List<V>> rowsWith, Function<V, K> keyOf) {
        query = (shard, keys) -> {
            var rows = rowsWith.apply(shard, keys).stream().collect(toMap(keyOf, Function.identity()));
            return keys.stream().map(key -> Optional.ofNullable(rows.get(key))).toList();
        };
        batcher = new Batcher<>(bounds, lull, query);
    }

    /** A transaction reads for itself, since it must see its own writes. */
    public Optional<V> find(S shard, K key) {
        return TransactionSynchronizationManager.isActualTransactionActive()
                ? query.apply(shard, List.of(key)).getFirst()
                : batcher.await(shard, key);
    }

    /** Outside a transaction. Fails as an outage once {@code limit} has passed. */
    public Optional<V> findWithin(Duration limit, S shard, K key) {
        return batcher.submit(shard, key)
                .orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
