package dev.doorbuster.order.books;

import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.order.books.Sums.Era;
import dev.doorbuster.order.provider.Method;
import dev.doorbuster.order.shard.EachDatabase;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Draws up the books and checks them, when asked and by itself. The gauge has this replica's latest verdict. */
@Component
class Bookkeeper {
    /**
     * @param check how often the books are checked
     * @param recheck the wait for a check after a start, a difference or a failure
     */
    @ConfigurationProperties("doorbuster.books")
    record Settings(
            @DefaultValue("6h") Duration check,
            @DefaultValue("10m") Duration recheck) {}

    private static final Logger log = LoggerFactory.getLogger(Bookkeeper.class);

    private final EachDatabase databases;
    private final PayoutCheck payouts;
    private final Settings settings;
    private final Clock clock;

    private volatile int differences;
    private volatile Instant nextCheck;

    Bookkeeper(
            EachDatabase databases,
            PayoutCheck payouts,
            Settings settings,
            Clock clock,
            BackgroundJobs jobs,
            MeterRegistry meters) {
        this.databases = databases;
        this.payouts = payouts;
        this.settings = settings;
        this.clock = clock;
        // Not at once: a replica may have been started for a rush.
        this.nextCheck = clock.instant().plus(settings.recheck().dividedBy(2));
        jobs.every(settings.recheck(), "books-check", this::checkIfDue);
        Gauge.builder("doorbuster.books.differences", () -> differences).register(meters);
    }

    /** It reads every order, payment and journal row once. */
    Books drawUp(Period period) {
        var checkedAt = clock.instant();
        var snapshots = databases.inSnapshot(database -> Snapshot.read(database, period));
        var found = new ArrayList<Books.Difference>();
        for (int database = 0; database < snapshots.size(); database++) {
            found.addAll(snapshots.get(database).differences(database));
        }
        found.addAll(payouts.differences());
        note(found, checkedAt);
        return booksOf(snapshots, found, checkedAt);
    }

    private static Books booksOf(List<Snapshot> snapshots, List<Books.Difference> differences, Instant checkedAt) {
        var all = Sums.of(snapshots.stream().map(Snapshot::sums).toList());
        var within = all.only(Era.WITHIN);
        return new Books(
                within.takenCents(),
                within.refundedCents(),
                Stream.of(Method.values())
                        .map(method -> new Books.Flow(
                                method,
                                within.by(method).takenCents(),
                                within.by(method).refundedCents()))
                        .toList(),
                within.by(null).refundedCents(),
                within.surplusCents(),
                within.playSpentCents()
                        + snapshots.stream().mapToLong(Snapshot::sandboxCents).sum(),
                within.creditedCents(),
                within.commissionCents(),
                within.paidOutCents(),
                all.only(Era.BEFORE).position(),
                all.only(Era.BEFORE, Era.WITHIN).position(),
                differences.isEmpty(),
                differences,
                checkedAt);
    }

    private void note(List<Books.Difference> found, Instant checkedAt) {
        differences = found.size();
        nextCheck = found.isEmpty() ? checkedAt.plus(settings.check()) : checkedAt;
        if (!found.isEmpty()) {
            log.error("The books do not balance: {}", found);
        }
    }

    private boolean checkIfDue() {
        if (!clock.instant().isBefore(nextCheck)) {
            drawUp(Period.ALL);
        }
        return false;
    }
}
