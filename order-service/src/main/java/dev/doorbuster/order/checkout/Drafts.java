package dev.doorbuster.order.checkout;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.sql.GroupCommit;
import dev.doorbuster.common.sql.Groups;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.cart.Cart;
import dev.doorbuster.order.cart.CartTable;
import dev.doorbuster.order.cart.Offer;
import dev.doorbuster.order.order.Conditions;
import dev.doorbuster.order.order.Goods;
import dev.doorbuster.order.order.Line;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.Parcel;
import dev.doorbuster.order.order.Receiver;
import dev.doorbuster.order.shard.Shard;
import dev.doorbuster.order.view.OrderView;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * Moves items out of carts into PLACING orders. The cart, the order and the idempotency key change together, so an item
 * is always in the cart or in one order, and the key is taken exactly while that order stands.
 */
@Component
class Drafts {
    private record Wish(
            Caller buyer,
            Selection selection,
            Parcel parcel,
            Map<Long, Offer> offers,
            Idempotency.Request<OrderView> request) {
        long buyerId() {
            return buyer.userId();
        }
    }

    private record Draft(Wish wish, Order order, List<Line> lines, Cart rest) {
        /** The order as it will be once its units are reserved. */
        OrderView answer() {
            var placed = Placements.stepOf(order).result(order.createdAt());
            return OrderView.of(placed, Conditions.NONE, lines, wish.parcel(), wish.buyer());
        }
    }

    private final GroupCommit<Integer, Wish, OrderView> together;
    private final CartTable carts;
    private final UnpaidGoods limits;
    private final Orders orders;
    private final Goods goods;
    private final Idempotency idempotency;
    private final Ids ids;
    private final Checkout.Settings settings;
    private final Clock clock;

    Drafts(
            CartTable carts,
            UnpaidGoods limits,
            Orders orders,
            Goods goods,
            Idempotency idempotency,
            Ids ids,
            Checkout.Settings settings,
            Groups groups,
            Clock clock) {
        this.together = groups.commit(this::beginAll);
        this.carts = carts;
        this.limits = limits;
        this.orders = orders;
        this.goods = goods;
        this.idempotency = idempotency;
        this.ids = ids;
        this.settings = settings;
        this.clock = clock;
    }

    /** Returns the answer that is kept under the key. */
    OrderView begin(
            Caller buyer,
            Selection selection,
            Receiver receiver,
            Map<Long, Offer> offers,
            Idempotency.Request<OrderView> request) {
        long id = OrderIds.of(ids.next(), buyer.userId());
        var parcel = Parcel.of(id, request.id(), receiver, selection.note());
        return together.run(Shard.of(id).database(), new Wish(buyer, selection, parcel, offers, request));
    }

    /** A twin's order may be what empties the cart or fills a limit. Only here, under the cart's lock, does its key say so. */
    private List<Outcome<OrderView>> beginAll(List<Wish> wishes) {
        var now = clock.instant();
        var buyerIds = wishes.stream().map(Wish::buyerId).toList();
        var locked = carts.lockEach(buyerIds);
        var taken = idempotency.taken(wishes.stream().map(Wish::request).toList());
        var payableSince = now.minus(settings.payWithin().multipliedBy(2));
        // Most buyers have made no order lately, and asking the carts spares a statement for each order table.
        var unpaid = limits.heldBy(carts.checkedOutSince(buyerIds, payableSince), payableSince);
        List<Outcome<Draft>> drafts = Outcome.thenEach(
                wishes,
                locked,
                (wish, cart) -> taken.contains(wish.request().id())
                        ? Outcome.refused(Idempotency.inProgress())
                        : wish.selection()
                                .quote(cart, wish.offers())
                                .then(items -> limits.admit(items, unpaid.getOrDefault(wish.buyerId(), List.of())))
                                .then(items -> Outcome.done(draft(wish, cart, items, now))));
        return Outcome.thenTogether(drafts, admitted -> Outcome.allDone(save(admitted, now)));
    }

    private Draft draft(Wish wish, Cart cart, List<Cart.Item> items, Instant now) {
        long id = wish.parcel().orderId();
        var lines = items.stream().map(item -> item.lineOf(id)).toList();
        var order = Order.forGoods(
                id,
                wish.buyerId(),
                wish.selection().shopId(),
                lines,
                now.plus(settings.payWithin()),
                now.plus(settings.placeWithin()));
        return new Draft(wish, order, lines, cart.without(Cart.skuIdsOf(items)));
    }

    private List<OrderView> save(List<Draft> drafts, Instant now) {
        carts.saveCheckedOut(
                drafts.stream().collect(toMap(draft -> draft.order().buyerId(), Draft::rest)), now);
        orders.insert(drafts.stream().map(draft -> List.of(draft.order())).toList());
        goods.insert(
                drafts.stream().flatMap(draft -> draft.lines().stream()).toList(),
                drafts.stream().map(draft -> draft.wish().parcel()).toList());
        idempotency.keep(drafts.stream()
                .map(draft -> draft.wish().request().with(draft.answer()))
                .toList());
        return drafts.stream().map(Draft::answer).toList();
    }
}
