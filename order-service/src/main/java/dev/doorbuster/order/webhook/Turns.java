package dev.doorbuster.order.webhook;

import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.sql.Databases;
import dev.doorbuster.order.webhook.DeliveryMapper.Due;
import dev.doorbuster.order.webhook.DeliveryTable.Tried;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/**
 * Sends a webhook's due deliveries for a while, under a lease that keeps other replicas off. A delivery stays due until
 * its reply is stored, so after a crash it is sent again (P9). No connection to MySQL is held while a receiver answers.
 */
@Component
class Turns {
    /** For the statements and the name lookup around the last attempt of a turn. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(8);

    /** Of each database's pool. Buyers need the rest, however many turns begin or end together (P10). */
    private static final int CONNECTIONS = 4;

    private final HookMapper hooks;
    private final DeliveryMapper mapper;
    private final DeliveryTable table;
    private final Sender sender;
    private final MeterRegistry meters;
    private final Settings settings;
    private final Clock clock;
    private final Databases databases;
    private final List<Semaphore> connections;

    Turns(
            HookMapper hooks,
            DeliveryMapper mapper,
            DeliveryTable table,
            Sender sender,
            Databases databases,
            MeterRegistry meters,
            Settings settings,
            Clock clock) {
        this.hooks = hooks;
        this.mapper = mapper;
        this.table = table;
        this.sender = sender;
        this.meters = meters;
        this.settings = settings;
        this.clock = clock;
        this.databases = databases;
        this.connections =
                databases.all().mapToObj(_ -> new Semaphore(CONNECTIONS, true)).toList();
    }

    /** The webhook gets up to {@code atOnce} requests at a time. */
    void take(Hook hook, int atOnce) {
        var connection = connections.get(databases.of(hook.shopId()));
        connection.acquireUninterruptibly();
        try {
            var start = clock.instant();
            var end = start.plus(settings.turn());
            var leasedUntil = end.plus(settings.timeout()).plus(LEASE_MARGIN);
            if (hooks.lease(hook, start, leasedUntil) == 0) {
                return;
            }
            boolean silent = false;
            boolean slow = false;
            var wave = nextWave(hook, atOnce);
            while (!wave.isEmpty()) {
                var slowFrom = clock.instant().plus(settings.turn());
                var results = sendWithout(connection, hook, wave);
                slow = results.stream().anyMatch(tried -> tried.triedAt().isAfter(slowFrom));
                silent = results.stream().allMatch(tried -> tried.reply().status() == null);
                table.note(hook, results);
                wave = silent || clock.instant().isAfter(end) ? List.of() : nextWave(hook, atOnce);
            }
            hooks.release(
                    hook, leasedUntil, clock.instant().plus(silent ? settings.firstRetry() : Duration.ZERO), slow);
        } finally {
            connection.release();
        }
    }

    /** An order's events go one after another. */
    private List<Due> nextWave(Hook hook, int atOnce) {
        var orders = new HashSet<Long>();
        return mapper.due(hook, clock.instant(), atOnce).stream()
                .filter(due -> orders.add(due.orderId()))
                .toList();
    }

    /** Leaves the place at the database to other turns while the receiver answers. */
    private List<Tried> sendWithout(Semaphore connection, Hook hook, List<Due> wave) {
        connection.release();
        try {
            return InParallel.map(wave, wave.size(), due -> attempt(hook, due));
        } finally {
            connection.acquireUninterruptibly();
        }
    }

    /** Each pause is as long as all before it, within its bounds. */
    private Tried attempt(Hook hook, Due due) {
        var reply = sender.send(hook, due.messageId(), due.body());
        meters.counter("doorbuster.webhook.attempts", "acknowledged", Boolean.toString(reply.acknowledges()))
                .increment();
        var now = clock.instant();
        var age = Duration.between(due.queuedAt(), now);
        if (reply.acknowledges() || age.compareTo(settings.retryFor()) >= 0) {
            var state = reply.acknowledges() ? Delivery.State.DELIVERED : Delivery.State.FAILED;
            return new Tried(hook.id(), due.id(), due.queuedAt(), now, reply, state, null);
        }
        long pause = Math.clamp(
                age.toMillis(),
                settings.firstRetry().toMillis(),
                settings.longestRetry().toMillis());
        return new Tried(
                hook.id(), due.id(), due.queuedAt(), now, reply, Delivery.State.PENDING, now.plusMillis(pause));
    }
}
