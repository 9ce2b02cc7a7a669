package dev.doorbuster.voucher.sale;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.voucher.voucher.VoucherLocks;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Gives background work its turn at a sale's lock. It first skips a locked sale, so that no other is delayed (P10). But
 * a sale in a rush is nearly always locked, so what was skipped then queues for the lock beside the claims (P4): on a
 * thread of that sale's own, for a short time, and on one of a few connections.
 */
@Component
public class SaleTurns {
    /**
     * @param lockWait the longest wait in MySQL for one turn at a busy sale's lock
     * @param connections how many turns may wait in MySQL at once
     */
    @ConfigurationProperties("doorbuster.sale-turns")
    record Settings(
            @DefaultValue("500ms") Duration lockWait,
            @DefaultValue("4") int connections) {}

    /** Each sale that has work in a queue takes a thread. What finds no room is tried again by its sender. */
    private static final Batcher.Bounds QUEUE = new Batcher.Bounds(64, 64, 512, Duration.ofSeconds(5));

    private final FlashSales sales;
    private final VoucherLocks locks;
    private final Semaphore connections;
    private final Duration lockWait;

    SaleTurns(FlashSales sales, VoucherLocks locks, Settings settings) {
        this.sales = sales;
        this.locks = locks;
        this.connections = new Semaphore(settings.connections(), true);
        this.lockWait = settings.lockWait();
    }

    /** Runs {@code work} in a transaction under the sale's lock. Empty if it met a lock. Only a {@link #queue} may wait. */
    public <T> Optional<T> take(long voucherId, IfLocked ifLocked, Function<FlashSale, T> work) {
        if (ifLocked == IfLocked.SKIP) {
            return unlessLocked(() ->
                    sales.lockUnlocked(List.of(voucherId)).stream().findAny().map(work));
        }
        connections.acquireUninterruptibly();
        try {
            return unlessLocked(() -> sales.lockWithin(voucherId, lockWait).map(work));
        } finally {
            connections.release();
        }
    }

    /** A queue for each sale, whose items share their turns. {@code work} tells whether it finished them all. */
    public <I> Batcher<Long, I, Boolean> queue(BiPredicate<Long, List<I>> work) {
        return new Batcher<>(
                QUEUE, (voucherId, items) -> Collections.nCopies(items.size(), work.test(voucherId, items)));
    }

    private <T> Optional<T> unlessLocked(Supplier<Optional<T>> work) {
        return locks.unlessLocked(work) instanceof Outcome.Done<Optional<T>>(var result) ? result : Optional.empty();
    }
}
