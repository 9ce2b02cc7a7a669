package dev.doorbuster.shop.lock;

import dev.doorbuster.common.idempotency.Write;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Takes rows for a write without starving it and without holding up others (P10). One that only skipped locks would
 * seldom find a popular SKU free, so it stands in MySQL's queue, ahead of every batch that skips. But a row may stay
 * locked and a waiter holds a connection, so the wait is short and few wait at once.
 */
@Component
public class RowLocks {
    /**
     * @param turn the longest wait in a row's queue; longer than a batch of reservations takes
     * @param waiters for how many rows a replica waits at once, with one connection each
     */
    @ConfigurationProperties("doorbuster.row-locks")
    record Settings(
            @DefaultValue("100ms") Duration turn,
            @DefaultValue("4") int waiters) {}

    private final Set<Row> awaited = ConcurrentHashMap.newKeySet();
    private final JdbcClient jdbc;
    private final Transactions transactions;
    private final LockWaits lockWaits;
    private final Settings settings;

    RowLocks(JdbcClient jdbc, Transactions transactions, LockWaits lockWaits, Settings settings) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.lockWaits = lockWaits;
        this.settings = settings;
    }

    /** Runs the write in a transaction that holds the rows. Answers 503 if they stay locked. */
    public <T> T holding(List<Row> rows, Supplier<T> write) {
        return lockWaits.outlast(
                () -> tryHolding(rows, write).map(Outcome::done).orElseGet(Outcome::locked));
    }

    /** For a request with an idempotency key, which is taken only once the rows are held. */
    public <T> T holding(List<Row> rows, Write<T> keyed, Supplier<T> write) {
        return holding(rows, () -> keyed.once(write));
    }

    /** As {@link #holding}, but gives up after one {@link #turn} in a row's queue. */
    public <T> Optional<T> tryHolding(List<Row> rows, Supplier<T> write) {
        return transactions.get(
                () -> rows.stream().allMatch(this::queueFor) ? Optional.of(write.get()) : Optional.empty());
    }

    /** For an item of a batch, which may not wait at all. */
    public boolean takeIfFree(List<Row> rows) {
        return rows.stream().allMatch(this::takeIfFree);
    }

    public Duration turn() {
        return settings.turn();
    }

    private boolean takeIfFree(Row row) {
        return take(row, "", "SKIP LOCKED");
    }

    private boolean queueFor(Row row) {
        if (!enterQueue(row)) {
            return takeIfFree(row);
        }
        try {
            // innodb_lock_wait_timeout counts whole seconds.
            return take(row, "/*+ MAX_EXECUTION_TIME(" + settings.turn().toMillis() + ") */", "");
        } catch (DataAccessException failure) {
            LockError.OUT_OF_TIME.rethrowAnyOther(failure);
            return false;
        } finally {
            awaited.remove(row);
        }
    }

    private synchronized boolean enterQueue(Row row) {
        return awaited.size() < settings.waiters() && awaited.add(row);
    }

    private boolean take(Row row, String hint, String ifLocked) {
        Transactions.requireOne();
        var table = row.table().name().toLowerCase(Locale.ROOT);
        return jdbc.sql("SELECT %s id FROM %s WHERE id = ? FOR %s %s"
                        .formatted(hint, table, row.shared() ? "SHARE" : "UPDATE", ifLocked))
                .param(row.id())
                .query(Long.class)
                .optional()
                .isPresent();
    }
}
