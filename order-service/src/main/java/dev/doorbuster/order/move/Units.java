package dev.doorbuster.order.move;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.doorbuster.common.outbox.Outbox;
import dev.doorbuster.order.move.LedgerClient.Release;
import dev.doorbuster.order.move.StockClient.Settlement;
import dev.doorbuster.order.order.Goods;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Status;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Tells voucher-service and shop-service, through the outbox, what has become of the units that orders hold. */
@Component
class Units {
    private final Outbox.Topic<Release> releases;
    private final Outbox.Topic<Settlement> settlements;
    private final Goods goods;

    Units(Outbox outbox, LedgerClient ledger, StockClient stock, Goods goods) {
        this.releases = outbox.topicSkippingLocked(
                "release", Release.class, sent -> among(sent, Release::voucherId, ledger.release(sent)));
        this.settlements = outbox.topicSkippingLocked(
                "settlement", Settlement.class, sent -> among(sent, Settlement::orderId, stock.settle(sent)));
        this.goods = goods;
    }

    /** For orders of one database that have just moved. Goods that have left the shop stay sold, as does a used voucher. */
    void follow(List<Order> moved, Set<Long> spent) {
        if (moved.isEmpty()) {
            return;
        }
        long shardKey = moved.getFirst().id();
        var sold = moved.stream()
                .filter(order -> order.status() == Status.PAID && order.kind() == Order.Kind.GOODS)
                .filter(order -> order.refundedCents() == 0) // One that was refunded in part is sold already.
                .map(order -> new Settlement(order.id(), StockClient.Fate.SOLD));
        var closed = moved.stream().filter(order -> !order.status().isLive()).toList();
        var released = goods.parcelsOf(closed).values().stream()
                .filter(parcel -> parcel.shippedAt() == null)
                .map(parcel -> new Settlement(parcel.orderId(), StockClient.Fate.RELEASED));
        settlements.addAll(shardKey, Stream.concat(sold, released).toList());

        var claimsBySale = closed.stream()
                .filter(order -> order.claimed() && order.redeemedAt() == null)
                .collect(groupingBy(order -> requireNonNull(order.voucherId()), mapping(Order::id, toList())));
        releases.addAll(
                shardKey,
                claimsBySale.entrySet().stream()
                        .map(sale -> new Release(
                                sale.getKey(),
                                sale.getValue(),
                                sale.getValue().stream().filter(spent::contains).toList()))
                        .toList());
    }

    private static <T> List<T> among(List<T> sent, Function<T, Long> idOf, Set<Long> ids) {
        return sent.stream()
                .filter(message -> ids.contains(idOf.apply(message)))
                .toList();
    }
}
