package dev.doorbuster.shop.stock;

import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.sql.Transactions;
import java.time.Clock;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Deletes old reservations that hold no units. They only block a late request to reserve, which comes within seconds of
 * its order. Sold ones stay, since a refund may come at any time.
 */
@Component
class ReservationSweep {
    /**
     * @param keep how long a reservation that holds no units is kept
     * @param every how often old reservations are deleted
     * @param batch the most old reservations that one transaction deletes
     */
    @ConfigurationProperties("doorbuster.reservation-sweep")
    record Settings(
            @DefaultValue("7d") Duration keep,
            @DefaultValue("1h") Duration every,
            @DefaultValue("1000") int batch) {}

    ReservationSweep(
            ReservationMapper mapper, Transactions transactions, Settings settings, BackgroundJobs jobs, Clock clock) {
        jobs.every(settings.every(), "reservation-sweep", () -> {
            long before = OrderIds.firstAt(clock.instant().minus(settings.keep()));
            return transactions.get(() -> {
                var old = mapper.lockEmpty(before, settings.batch());
                return !old.isEmpty() && mapper.delete(old) == settings.batch();
            });
        });
    }
}
