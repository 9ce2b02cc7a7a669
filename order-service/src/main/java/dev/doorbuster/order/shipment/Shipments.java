package dev.doorbuster.order.shipment;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.activity.Activity;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.deadline.Deadlines;
import dev.doorbuster.order.move.Move;
import dev.doorbuster.order.move.Moves;
import dev.doorbuster.order.move.OrderLocks;
import dev.doorbuster.order.order.Goods;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Status;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** A parcel is marked shipped with its order's move, so a refund that races it restocks only goods that never left. */
@Component
class Shipments {
    /** @param completeAfter how long after its shipment an order completes by itself, whatever is corrected later */
    @ConfigurationProperties("doorbuster.shipment")
    record Settings(@DefaultValue("10d") Duration completeAfter) {}

    private record Logged(
            String title,
            @Nullable String carrier,
            @Nullable String trackingNumber) {}

    private final ShipmentMapper mapper;
    private final Goods goods;
    private final Moves moves;
    private final OrderLocks locks;
    private final Settings settings;
    private final Clock clock;
    private final Activity activity;

    Shipments(
            ShipmentMapper mapper,
            Goods goods,
            Moves moves,
            OrderLocks locks,
            Deadlines deadlines,
            Settings settings,
            Clock clock,
            Activity activity) {
        this.activity = activity;
        this.mapper = mapper;
        this.goods = goods;
        this.moves = moves;
        this.locks = locks;
        this.settings = settings;
        this.clock = clock;
        deadlines.whenDue(
                Status.SHIPPED,
                due -> moves.make(due.stream().map(Move.COMPLETE::of).toList()));
    }

    /** For an order that was shipped before, it only corrects the label, and only if it is to {@code replace} that. */
    Order ship(Order order, Caller staff, String carrier, String trackingNumber, boolean replace) {
        requireGoods(order);
        return locks.change(order.id(), locked -> {
            var labelled = new Logged(locked.title(), carrier, trackingNumber);
            if (Move.SHIP.isOpenTo(locked)) {
                var now = clock.instant();
                mapper.label(locked.id(), carrier, trackingNumber, now);
                activity.record(
                        staff,
                        locked.shopId(),
                        "order.shipped",
                        locked.id(),
                        new Logged(locked.title(), null, null),
                        labelled);
                return moves.make(Move.SHIP.of(locked).by(staff.actorId()).until(now.plus(settings.completeAfter())));
            }
            var parcel = goods.parcelOf(locked);
            if (parcel.shippedAt() == null) {
                throw locked.cannotBe("shipped");
            }
            if (!replace && !(carrier.equals(parcel.carrier()) && trackingNumber.equals(parcel.trackingNumber()))) {
                throw Problem.conflict("ALREADY_SHIPPED", "The order has been shipped under another label.")
                        .with("carrier", requireNonNull(parcel.carrier()))
                        .with("trackingNumber", requireNonNull(parcel.trackingNumber()));
            }
            mapper.label(locked.id(), carrier, trackingNumber, parcel.shippedAt());
            var before = new Logged(locked.title(), parcel.carrier(), parcel.trackingNumber());
            activity.record(staff, locked.shopId(), "order.label_corrected", locked.id(), before, labelled);
            return locked;
        });
    }

    /** Does nothing unless the order is SHIPPED. Returns it as it stands afterwards. */
    Order receive(Order order) {
        requireGoods(order);
        return locks.change(order.id(), locked -> {
            if (!Move.COMPLETE.isOpenTo(locked)) {
                return locked;
            }
            mapper.markReceived(locked.id(), clock.instant());
            return moves.make(Move.COMPLETE.of(locked).by(locked.buyerId()));
        });
    }

    private static void requireGoods(Order order) {
        if (order.kind() != Order.Kind.GOODS) {
            throw Problem.conflict("WRONG_STATUS", "A voucher is redeemed, not shipped.")
                    .with("orderStatus", order.status());
        }
    }
}
