package dev.doorbuster.order.checkout;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.view.OrderView;
import java.util.List;
import java.util.TreeMap;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** Reserves orders' units at shop-service. Waiting checkouts share a call, and one whose SKU is locked waits alone (P10). */
@Component
class Reservations {
    record Request(long orderId, long shopId, List<OrderView.Item> lines) {}

    /** {@code skuIds} are those at fault. */
    record Reservation(Verdict outcome, List<Long> skuIds) {
        Problem refusalOf(OrderView order) {
            var atFault = new TreeMap<Long, String>();
            order.lines().stream()
                    .filter(line -> skuIds.contains(line.skuId()))
                    .forEach(line -> atFault.put(requireNonNull(line.skuId()), line.name()));
            return outcome.refusal(atFault);
        }
    }

    @FeignClient(name = "shop-service", contextId = "reservations")
    interface Client {
        /** Reserves all lines of each order or none. A repeat gets the same answer, until the order is released. */
        @PostMapping("/internal/reservations")
        List<Reservation> reserve(@RequestBody List<Request> requests);
    }

    private final Batcher<String, Request, Reservation> together;
    private final LockWaits lockWaits;

    Reservations(Client stock, Groups groups, LockWaits lockWaits, Checkout.Settings settings) {
        this.together = groups.call(settings.reservations(), (_, requests) -> stock.reserve(requests));
        this.lockWaits = lockWaits;
    }

    Reservation reserve(OrderView order) {
        var request = new Request(order.id(), order.shopId(), order.lines());
        return lockWaits.outlast(() -> {
            var reservation = together.await("all shops", request);
            return reservation.outcome() == Verdict.LOCKED ? Outcome.locked() : Outcome.done(reservation);
        });
    }
}
