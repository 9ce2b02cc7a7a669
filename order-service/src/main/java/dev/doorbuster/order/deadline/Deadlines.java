package dev.doorbuster.order.deadline;

import static java.util.stream.Collectors.joining;

import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Halving;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.order.move.OrderLocks;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.OrderMapper;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Status;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.shard.ShardedDatabases;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Sweeps the indexed {@code due_at} column on every replica, so a deadline is met after downtime too and with no
 * traffic (P9). Each status has a sweep of its own in each database, and passes over locked orders, so none holds up
 * another (P10). An order that cannot be moved goes behind the others that are due, and keeps its job failing until it
 * is mended.
 */
@Component
public class Deadlines {
    /**
     * @param sweep how often orders that are due are looked for
     * @param batch the most orders that one transaction moves
     * @param smallBatch the same for orders that cost several statements each, whose locks buyers may be waiting for
     */
    @ConfigurationProperties("doorbuster.deadlines")
    record Settings(
            @DefaultValue("1s") Duration sweep,
            @DefaultValue("500") int batch,
            @DefaultValue("10") int smallBatch) {}

    /** {@code handler} returns the orders for which it met a lock. */
    private record Sweep(Status status, int batch, UnaryOperator<List<Order>> handler) {}

    private final List<Status> swept = new CopyOnWriteArrayList<>();
    private final OrderMapper mapper;
    private final Orders orders;
    private final OrderLocks locks;
    private final ShardedDatabases databases;
    private final Transactions transactions;
    private final DatabaseJobs.Lookout lookout;
    private final Settings settings;
    private final Clock clock;

    Deadlines(
            OrderMapper mapper,
            Orders orders,
            OrderLocks locks,
            ShardedDatabases databases,
            Transactions transactions,
            DatabaseJobs jobs,
            Settings settings,
            Clock clock) {
        this.mapper = mapper;
        this.orders = orders;
        this.locks = locks;
        this.databases = databases;
        this.transactions = transactions;
        this.settings = settings;
        this.clock = clock;
        this.lookout = jobs.lookout(
                settings.sweep(),
                "deadlines",
                database -> !shardsWithDue(database, swept).isEmpty());
    }

    /** Call it from a constructor. {@code handler} gets locked orders of one shard, and must move them or put them off. */
    public void whenDue(Status status, Consumer<List<Order>> handler) {
        register(new Sweep(status, settings.batch(), due -> {
            handler.accept(due);
            return List.of();
        }));
    }

    /** The same, for a handler that takes one order at a time, and may find another row that it needs locked. */
    public void whenEachIsDue(Status status, Function<Order, Outcome<Order>> handler) {
        register(new Sweep(
                status,
                settings.smallBatch(),
                due -> due.stream()
                        .filter(order -> !handler.apply(order).isDone())
                        .toList()));
    }

    private void register(Sweep sweep) {
        swept.add(sweep.status());
        // One shard at a time leaves the pool's other connections to the buyers.
        lookout.wakes(
                "deadlines-" + sweep.status(),
                database -> InParallel.round(
                        shardsWithDue(database, List.of(sweep.status())), 1, shard -> round(sweep, shard)));
    }

    /** Asks all of a database's tables in one statement. */
    private List<Integer> shardsWithDue(int database, List<Status> statuses) {
        var sql = Shard.all()
                .filter(shard -> shard.database() == database)
                .map(shard ->
                        "(SELECT %d FROM orders_%d FORCE INDEX (by_deadline) WHERE status IN (:statuses) AND due_at <= :now LIMIT 1)"
                                .formatted(shard.number(), shard.table()))
                .collect(joining(" UNION ALL "));
        return JdbcClient.create(databases.physical(database))
                .sql(sql)
                .param("statuses", statuses.stream().map(Status::name).toList())
                .param("now", Timestamp.from(clock.instant()))
                .query((found, _) -> found.getInt(1))
                .list();
    }

    /** Returns whether the shard may have more that can be moved. */
    private boolean round(Sweep sweep, int shard) {
        var due = mapper.dueAndFree(shard, sweep.status(), clock.instant(), sweep.batch());
        var handled = new AtomicInteger();
        var faults = new ArrayList<RuntimeException>();
        Halving.run(due, ids -> handled.addAndGet(transactions.get(() -> handle(sweep, ids))), (ids, failure) -> {
            if (Failures.isOutage(failure)) {
                throw failure;
            }
            transactions.run(() -> sendToTheBack(sweep, ids));
            faults.add(new IllegalStateException("Order " + ids.getFirst() + " is due and cannot be moved", failure));
        });
        boolean more = due.size() == sweep.batch() && handled.get() > 0;
        if (!more && !faults.isEmpty()) {
            throw faults.getFirst();
        }
        return more;
    }

    /** Returns how many it has handled. */
    private int handle(Sweep sweep, List<Long> ids) {
        var due = stillDue(sweep, locks.lockFree(ids));
        var left = sweep.handler().apply(due);
        int handled = due.size() - left.size();
        if (handled == 0 && ids.size() == sweep.batch()) { // Or the next round would find only these again.
            sendToTheBack(sweep, ids);
        }
        return handled;
    }

    private void sendToTheBack(Sweep sweep, List<Long> ids) {
        orders.putOff(stillDue(sweep, orders.lockFree(ids)), clock.instant());
    }

    private List<Order> stillDue(Sweep sweep, List<Order> locked) {
        var now = clock.instant();
        return locked.stream()
                .filter(order -> order.status() == sweep.status()
                        && order.dueAt() != null
                        && !order.dueAt().isAfter(now))
                .toList();
    }
}
