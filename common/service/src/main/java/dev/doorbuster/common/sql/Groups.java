package dev.doorbuster.common.sql;

import dev.doorbuster.common.batch.Batcher;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Makes the service's shared reads, commits and calls. */
@Component
@EnableConfigurationProperties(Groups.Settings.class)
public class Groups {
    /**
     * @param size the most requests that share one query or commit
     * @param perKey the most that wait for one key, as a rule a database. Keep it at half of {@code total}, so one that
     *     is down cannot fill that
     * @param total the most that wait in all
     * @param patience how long a request may wait before it gets a 503
     * @param lull several requests that wait together wait on until no more has come for so long, at most ten times
     */
    @ConfigurationProperties("doorbuster.groups")
    record Settings(
            @DefaultValue("128") int size,
            @DefaultValue("2048") int perKey,
            @DefaultValue("4096") int total,
            @DefaultValue("3s") Duration patience,
            @DefaultValue("2ms") Duration lull) {}

    private final Batcher.Bounds bounds;
    private final Duration lull;
    private final Transactions transactions;
    private final LockWaits lockWaits;

    Groups(Settings settings, Transactions transactions, LockWaits lockWaits) {
        this.bounds = new Batcher.Bounds(settings.size(), settings.perKey(), settings.total(), settings.patience());
        this.lull = settings.lull();
        this.transactions = transactions;
        this.lockWaits = lockWaits;
    }

    public <K, I, O> GroupCommit<K, I, O> commit(Function<List<I>, List<Outcome<O>>> work) {
        return new GroupCommit<>(bounds, lull, transactions, lockWaits, work);
    }

    public <S, K, V> GroupRead<S, K, V> read(BiFunction<S, List<K>, List<V>> rowsWith, Function<V, K> keyOf) {
        return new GroupRead<>(bounds, lull, rowsWith, keyOf);
    }

    /** For a call to another service that is a step between shared reads and commits, and gathers as they do. */
    public <K, I, O> Batcher<K, I, O> call(Batcher.Bounds own, BiFunction<K, List<I>, List<O>> call) {
        return new Batcher<>(own, lull, call);
    }
}
