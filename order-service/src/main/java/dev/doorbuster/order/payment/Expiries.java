package dev.doorbuster.order.payment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.doorbuster.order.order.Deadlines;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Status;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Expires unpaid orders. One with an open attempt is put off once, while its provider is asked outside this
 * transaction. The grace counts from the sweep, so the question is asked after downtime too, and it ends whether or not
 * an answer comes (P4).
 */
@Component
class Expiries {
    private final PaymentMapper mapper;
    private final WatchMapper watches;
    private final Orders orders;
    private final Timing timing;
    private final Clock clock;

    Expiries(
            PaymentMapper mapper, WatchMapper watches, Orders orders, Deadlines deadlines, Timing timing, Clock clock) {
        this.mapper = mapper;
        this.watches = watches;
        this.orders = orders;
        this.timing = timing;
        this.clock = clock;
        deadlines.whenDue(Status.UNPAID, this::expire);
    }

    private void expire(List<Order> due) {
        var beingPaid = mapper.withOpenAttempts(Order.idsOf(due));
        var waits =
                due.stream().collect(partitioningBy(order -> beingPaid.contains(order.id()) && !hadItsGrace(order)));
        var waiting = Order.idsOf(waits.getOrDefault(true, List.of()));
        if (!waiting.isEmpty()) {
            orders.putOff(waiting, clock.instant().plus(timing.grace()));
            watches.hurry(waiting, clock.instant());
        }
        if (waiting.size() < due.size()) {
            orders.moveAll(waits.getOrDefault(false, List.of()), Status.UNPAID, Status.EXPIRED);
        }
    }

    private boolean hadItsGrace(Order order) {
        return !requireNonNull(order.dueAt()).isBefore(order.payBy().plus(timing.grace()));
    }
}
