package dev.doorbuster.order.purchase;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.cart.CartTable;
import dev.doorbuster.order.delivery.VoucherOrders;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Terms;
import dev.doorbuster.order.order.VoucherRules;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.view.OrderView;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Orders ordinary vouchers, which have no stock. A buyer's orders take turns at their cart's lock, so none passes a limit. */
@Component
class Purchases {
    private record Wish(
            Order order,
            Terms terms,
            @Nullable Integer limit,
            Idempotency.Request<OrderView> request,
            OrderView answer) {
        long buyerId() {
            return order.buyerId();
        }

        PurchaseLimits.Asked asked() {
            return new PurchaseLimits.Asked(buyerId(), terms.voucherId(), terms.priceCents() == 0, limit);
        }
    }

    private final GroupCommit<Integer, Wish, Wish> together;
    private final VoucherOffers offers;
    private final CartTable carts;
    private final PurchaseLimits limits;
    private final VoucherOrders orders;
    private final Idempotency idempotency;
    private final Ids ids;
    private final Clock clock;

    Purchases(
            VoucherOffers offers,
            CartTable carts,
            PurchaseLimits limits,
            VoucherOrders orders,
            Idempotency idempotency,
            Ids ids,
            Groups groups,
            Clock clock) {
        this.together = groups.commit(this::orderAll);
        this.offers = offers;
        this.carts = carts;
        this.limits = limits;
        this.orders = orders;
        this.idempotency = idempotency;
        this.ids = ids;
        this.clock = clock;
    }

    OrderView order(Caller buyer, IdempotencyKey key, Purchase purchase) {
        var request = idempotency.of(key, purchase, OrderView.class, buyer.userId());
        return request.earlierAnswer().orElseGet(() -> {
            buyer.requireNotBlocked();
            var offer = offers.of(purchase.voucherId());
            var terms = offer.termsFor(purchase);
            long id = OrderIds.of(ids.next(), buyer.userId());
            var order = Order.forVoucher(id, buyer.userId(), terms, VoucherRules.hashOf(terms), false, clock.instant());
            var answer = OrderView.of(order, terms.conditions(), List.of(), null, buyer);
            return store(new Wish(order, terms, offer.perBuyerLimit(), request, answer));
        });
    }

    private OrderView store(Wish wish) {
        try {
            return together.run(Shard.of(wish.buyerId()).database(), wish).answer();
        } catch (Problem refusal) { // A twin may have been quicker.
            return wish.request().earlierAnswer().orElseThrow(() -> refusal);
        }
    }

    private List<Outcome<Wish>> orderAll(List<Wish> wishes) {
        var locked = carts.lockEach(wishes.stream().map(Wish::buyerId).toList());
        var taken = idempotency.taken(wishes.stream().map(Wish::request).toList());
        var fresh = Outcome.thenEach(
                wishes,
                locked,
                (wish, _) -> taken.contains(wish.request().id())
                        ? Outcome.<Wish>refused(Idempotency.inProgress())
                        : Outcome.done(wish));
        var refusals =
                limits.refusals(Outcome.results(fresh).stream().map(Wish::asked).toList(), clock.instant());
        var outcomes = Outcome.thenEach(
                wishes,
                fresh,
                (wish, _) -> Optional.ofNullable(refusals.get(wish.buyerId()))
                        .map(Outcome::<Wish>refused)
                        .orElse(Outcome.done(wish)));
        var admitted = Outcome.results(outcomes);
        orders.store(
                Shard.of(wishes.getFirst().buyerId()).database(),
                admitted.stream()
                        .map(wish -> new VoucherOrders.Made(wish.terms(), List.of(wish.order())))
                        .toList());
        idempotency.keep(admitted.stream()
                .map(wish -> wish.request().with(wish.answer()))
                .toList());
        return outcomes;
    }
}
