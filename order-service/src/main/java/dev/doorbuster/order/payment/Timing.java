package dev.doorbuster.order.payment;

import com.google.common.collect.Comparators;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * When providers are asked about attempts.
 *
 * @param poll the shortest wait between two polls of an attempt. The wait is half the time since it last changed
 * @param slowestOpenPoll the longest wait while a buyer may be paying
 * @param slowestPoll the longest wait for a closed attempt, or a refund that is under way
 * @param grace the longest that an order's expiry waits for a provider
 * @param keepClosed how long after its order's payBy a closed attempt is deleted; callbacks are repeated for a day
 * @param inFlight how long a request for a refund may still reach the provider. Keep it well above the providers'
 *     timeouts
 * @param parallel the most polls, and the most refunds, in flight for each provider, database and replica
 * @param waitingBuyers the most requests that wait for one provider at a replica. The next gets a 503
 */
@ConfigurationProperties("doorbuster.payments")
record Timing(
        @DefaultValue("5s") Duration poll,
        @DefaultValue("30s") Duration slowestOpenPoll,
        @DefaultValue("6h") Duration slowestPoll,
        @DefaultValue("15s") Duration grace,
        @DefaultValue("3d") Duration keepClosed,
        @DefaultValue("1m") Duration inFlight,
        @DefaultValue("16") int parallel,
        @DefaultValue("128") int waitingBuyers) {

    /** The longer an attempt has been as it is, the less likely is news. */
    Duration pause(Payment.State state, Duration unchangedFor) {
        var longest = state == Payment.State.OPEN ? slowestOpenPoll : slowestPoll;
        return Comparators.max(poll, Comparators.min(unchangedFor.dividedBy(2), longest));
    }
}
