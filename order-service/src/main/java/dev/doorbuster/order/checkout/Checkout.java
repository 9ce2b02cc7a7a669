package dev.doorbuster.order.checkout;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.cart.Cart;
import dev.doorbuster.order.cart.Carts;
import dev.doorbuster.order.view.OrderLookup;
import dev.doorbuster.order.view.OrderView;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Saves the order first and reserves its units second, so no unit is ever held for an order that nobody knows of.
 * A repeat carries on with the order that its key has begun, and so gets the same answer as the first (P6).
 */
@Component
class Checkout {
    /**
     * @param payWithin how long a buyer has to pay for goods
     * @param placeWithin how long an order may wait for its reservation
     * @param keepInvalid how long an order that was undone is kept, with its receiver's address
     * @param reservations the queue of stock reservations
     */
    @ConfigurationProperties("doorbuster.checkout")
    record Settings(
            @DefaultValue("30m") Duration payWithin,
            @DefaultValue("7s") Duration placeWithin,
            @DefaultValue("1h") Duration keepInvalid,
            @DefaultValue Batcher.Bounds reservations) {}

    private final Drafts drafts;
    private final Placements placements;
    private final Reservations reservations;
    private final Receivers receivers;
    private final Carts carts;
    private final OrderLookup lookup;
    private final Idempotency idempotency;

    Checkout(
            Drafts drafts,
            Placements placements,
            Reservations reservations,
            Receivers receivers,
            Carts carts,
            OrderLookup lookup,
            Idempotency idempotency) {
        this.drafts = drafts;
        this.placements = placements;
        this.reservations = reservations;
        this.receivers = receivers;
        this.carts = carts;
        this.lookup = lookup;
        this.idempotency = idempotency;
    }

    OrderView checkOut(Caller buyer, IdempotencyKey key, Selection selection) {
        var request = idempotency.of(key, selection, OrderView.class, buyer.userId());
        OrderView order;
        try {
            buyer.requireNotBlocked();
            var receiver = receivers.of(buyer.userId(), selection);
            var offers = carts.offersAt(buyer.userId(), selection.shopId());
            order = drafts.begin(buyer, selection, receiver, offers, request);
        } catch (Problem refusal) {
            // A repeat is always refused, for its key if for nothing else, so a first request need not look for one.
            order = request.earlierAnswer().orElseThrow(() -> told(refusal, buyer, selection));
            if (lookup.current(order.id()).status().isPlaced()) {
                return order;
            }
        }
        var reservation = reservations.reserve(order);
        if (!placements.settle(order, reservation).status().isPlaced()) {
            throw told(reservation.refusalOf(order), buyer, selection);
        }
        return order;
    }

    /** A buyer who is told of new prices is charged those by their next checkout at that shop. */
    private Problem told(Problem refusal, Caller buyer, Selection selection) {
        if (!refusal.code().equals(Verdict.PRICE_CHANGED.name())) {
            return refusal;
        }
        var repriced = carts.reprice(buyer.userId(), selection.shopId());
        return refusal.with("totalCents", Cart.totalCentsOf(selection.pickFrom(repriced)));
    }
}
