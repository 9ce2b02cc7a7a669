package dev.doorbuster.voucher.voucher;

import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.sql.Transactions;
import java.time.Clock;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Retires ended and delisted sales, so that a page of the list of sales need not step over them. The list checks each
 * row anyway, so a late sweep costs only time.
 */
@Component
class SaleSweep {
    /**
     * @param every how often ended and delisted sales are taken off the list of sales
     * @param batch the most sales that one transaction takes off the list
     */
    @ConfigurationProperties("doorbuster.sale-sweep")
    record Settings(
            @DefaultValue("10s") Duration every,
            @DefaultValue("1000") int batch) {}

    private final SaleMapper sales;
    private final Transactions transactions;
    private final int batch;
    private final Clock clock;

    /** Where the last batch ended, so that locked sales do not fill the next one too. */
    private long afterId;

    SaleSweep(SaleMapper sales, Transactions transactions, Settings settings, BackgroundJobs jobs, Clock clock) {
        this.sales = sales;
        this.transactions = transactions;
        this.batch = settings.batch();
        this.clock = clock;
        jobs.every(settings.every(), "sale-sweep", this::retireSome);
    }

    private boolean retireSome() {
        var now = clock.instant();
        var over = sales.toRetire(now, afterId, batch); // Without locks, which claims on the running sales would meet.
        if (!over.isEmpty()) {
            transactions.run(() -> {
                var locked = sales.lockToRetire(over, now);
                if (!locked.isEmpty()) {
                    sales.retire(locked);
                }
            });
        }
        boolean more = over.size() == batch;
        afterId = more ? over.getLast() : 0;
        return more;
    }
}
