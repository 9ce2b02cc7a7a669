package dev.doorbuster.voucher.voucher;

import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Keeps requests on locked vouchers and sales from filling the pool (P10). A few at a time may wait in MySQL, where the
 * batches of a rush follow each other without a gap. The others try again after a pause, and hold no connection meanwhile.
 */
@Component
public class VoucherLocks {
    /** @param connections how many requests may wait in MySQL at once for a voucher's or a sale's lock */
    @ConfigurationProperties("doorbuster.voucher-locks")
    record Settings(@DefaultValue("6") int connections) {}

    /** MySQL's errors for a statement that outlasts its time limit, and for a lock that NOWAIT meets. */
    private static final Set<Integer> GAVE_UP = Set.of(3024, 3572);

    private final Semaphore mayWait;
    private final VoucherMapper vouchers;
    private final Transactions transactions;
    private final LockWaits lockWaits;

    VoucherLocks(VoucherMapper vouchers, Transactions transactions, LockWaits lockWaits, Settings settings) {
        this.mayWait = new Semaphore(settings.connections());
        this.vouchers = vouchers;
        this.transactions = transactions;
        this.lockWaits = lockWaits;
    }

    /** Runs {@code work} in a transaction that holds the voucher and its sale, if it has one. */
    public <T> T holding(long voucherId, Supplier<T> work) {
        return transaction(forUpdate -> {
            vouchers.lockWithSale(voucherId, forUpdate);
            return work.get();
        });
    }

    /** For work that takes the locks itself, first of all, by a read that ends in the clause that it is given. */
    public <T> T transaction(Function<String, T> work) {
        return lockWaits.outlast(() -> {
            if (!mayWait.tryAcquire()) {
                return unlessLocked(() -> work.apply("FOR UPDATE NOWAIT"));
            }
            try {
                return Outcome.done(transactions.get(() -> work.apply("FOR UPDATE")));
            } finally {
                mayWait.release();
            }
        });
    }

    /** Runs a transaction, which ends as locked if one of its statements gives up on a lock. */
    public <T> Outcome<T> unlessLocked(Supplier<T> work) {
        try {
            return Outcome.done(transactions.get(work));
        } catch (DataAccessException failure) {
            if (Transactions.isLockConflict(failure)
                    || (failure.getMostSpecificCause() instanceof SQLException sql
                            && GAVE_UP.contains(sql.getErrorCode()))) {
                return Outcome.locked();
            }
            throw failure;
        }
    }
}
