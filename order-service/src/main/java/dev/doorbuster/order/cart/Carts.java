package dev.doorbuster.order.cart;

import dev.doorbuster.common.problem.Failures;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.LockWaits;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.common.sql.Transactions;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Changes a cart under its row's lock, so racing changes lose nothing and pass no limit. Names and prices come from
 * shop-service, never from the client.
 */
@Component
public class Carts {
    /**
     * @param items the most items in a cart
     * @param quantity the most units of one item
     */
    @ConfigurationProperties("doorbuster.cart")
    record Settings(
            @DefaultValue("100") int items,
            @DefaultValue("99") int quantity) {}

    private final CartTable table;
    private final Offers offers;
    private final Transactions transactions;
    private final LockWaits lockWaits;
    private final Settings settings;

    Carts(CartTable table, Offers offers, Transactions transactions, LockWaits lockWaits, Settings settings) {
        this.table = table;
        this.offers = offers;
        this.transactions = transactions;
        this.lockWaits = lockWaits;
        this.settings = settings;
    }

    /** For a locked cart. Even a full one takes its items back. A SKU that the buyer has put in again stays as they set it. */
    public void putBack(long buyerId, Cart locked, List<Cart.Item> taken) {
        table.save(Map.of(buyerId, new Cart(taken).with(locked.items())));
    }

    /** The SKUs that a buyer's cart holds of one shop, as they are now. Call it outside a transaction. */
    public Map<Long, Offer> offersAt(long buyerId, long shopId) {
        return offers.of(Cart.skuIdsOf(table.of(buyerId).ofShop(shopId)));
    }

    /** Gives one shop's items their present prices. Call it outside a transaction. */
    public Cart reprice(long buyerId, long shopId) {
        var present = offersAt(buyerId, shopId);
        return change(
                buyerId,
                cart -> cart.with(cart.ofShop(shopId).stream()
                        .map(item -> item.renewed(present))
                        .toList()));
    }

    CartView show(long buyerId) {
        return show(table.of(buyerId));
    }

    CartView put(long buyerId, long skuId, int quantity) {
        requireQuantity(quantity);
        var offer = offerOf(skuId);
        return show(change(buyerId, cart -> {
            long firstPrice = cart.find(skuId).map(Cart.Item::firstPrice).orElse(offer.priceCents());
            var next = cart.with(List.of(offer.times(quantity, firstPrice)));
            if (next.items().size() > Math.max(settings.items(), cart.items().size())) {
                throw Problem.conflict("CART_FULL", "A cart holds " + settings.items() + " items. Remove one first.");
            }
            return next;
        }));
    }

    CartView remove(long buyerId, long skuId) {
        return show(change(buyerId, cart -> cart.without(List.of(skuId))));
    }

    private void requireQuantity(int quantity) {
        var rule = "must be between 1 and " + settings.quantity();
        if (quantity < 1) {
            throw Problem.invalid("quantity", Flaw.Code.TOO_SMALL, 1, rule);
        }
        if (quantity > settings.quantity()) {
            throw Problem.invalid("quantity", Flaw.Code.TOO_BIG, settings.quantity(), rule);
        }
    }

    private Offer offerOf(long skuId) {
        var offer = offers.of(List.of(skuId)).get(skuId);
        if (offer == null) {
            throw Problem.notFound("SKU");
        }
        if (!offer.onSale()) {
            throw Problem.conflict("NOT_ON_SALE", offer.name() + " is not on sale.");
        }
        return offer;
    }

    private CartView show(Cart cart) {
        try {
            return CartView.of(cart, offers.of(Cart.skuIdsOf(cart.items())));
        } catch (RuntimeException failure) {
            if (!Failures.isOutage(failure)) {
                throw failure;
            }
            return CartView.of(cart, Map.of());
        }
    }

    private Cart change(long buyerId, UnaryOperator<Cart> change) {
        return lockWaits.outlast(() -> transactions.get(() -> table.lockEach(List.of(buyerId))
                .getFirst()
                .then(locked -> {
                    var changed = change.apply(locked);
                    table.save(Map.of(buyerId, changed));
                    return Outcome.done(changed);
                })));
    }
}
