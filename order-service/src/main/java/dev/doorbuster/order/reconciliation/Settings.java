package dev.doorbuster.order.reconciliation;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param enabled whether this replica fetches bills
 * @param sharedAccount whether other systems use the merchant accounts too, so that their trades are no differences
 * @param firstDays how many past days a provider's first round takes, up to 88
 * @param look how often a replica looks for a day that is due
 * @param retry the wait after a try that failed or never ended
 * @param slowRetry the wait between tries once a bill is overdue
 * @param patience how long a bill may stay away before that is a difference
 * @param secondLook the wait until a day with differences is done again, as payments are booked late after downtime
 */
@ConfigurationProperties("doorbuster.reconciliation")
record Settings(
        @DefaultValue("true") boolean enabled,
        boolean sharedAccount,
        @DefaultValue("1") int firstDays,
        @DefaultValue("1m") Duration look,
        @DefaultValue("10m") Duration retry,
        @DefaultValue("6h") Duration slowRetry,
        @DefaultValue("24h") Duration patience,
        @DefaultValue("1h") Duration secondLook) {
    Settings {
        if (firstDays < 1 || firstDays > Day.OBTAINABLE_DAYS) {
            throw new IllegalArgumentException(
                    "Set DOORBUSTER_RECONCILIATION_FIRST_DAYS to between 1 and " + Day.OBTAINABLE_DAYS + ".");
        }
    }
}
