package dev.doorbuster.order.checkout;

import static java.util.stream.Collectors.groupingBy;

import dev.doorbuster.common.id.OrderIds;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.sql.Outcome;
import dev.doorbuster.order.cart.Cart;
import dev.doorbuster.order.shard.BatchSql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Bounds the goods that one buyer keeps from the others without paying. */
@Component
class UnpaidGoods {
    /**
     * @param lines the most lines of one order
     * @param unpaidOrders the most unpaid orders of goods that a buyer may have, at all shops together
     * @param unpaidUnits the most units in a buyer's unpaid orders at one shop
     */
    @ConfigurationProperties("doorbuster.checkout.limits")
    record Settings(
            @DefaultValue("50") int lines,
            @DefaultValue("10") int unpaidOrders,
            @DefaultValue("99") int unpaidUnits) {}

    /** An order that holds units without having paid. */
    record Held(long buyerId, long shopId, long units) {}

    private record Asked(long buyerId, long fromId) {}

    private static final String HELD = """
            SELECT buyer, shop_id, SUM(quantity)
            FROM JSON_TABLE(?, '$[*]' COLUMNS (buyer BIGINT PATH '$.buyerId', from_id BIGINT PATH '$.fromId')) asked
            STRAIGHT_JOIN orders_${n} FORCE INDEX (by_buyer) ON buyer_id = buyer AND id >= from_id
            STRAIGHT_JOIN order_line_${n} ON order_id = id
            WHERE status IN ('PLACING', 'UNPAID') GROUP BY buyer, id, shop_id""";

    private final BatchSql sql;
    private final Settings settings;

    UnpaidGoods(BatchSql sql, Settings settings) {
        this.sql = sql;
        this.settings = settings;
    }

    /**
     * By buyer. Call it under the carts' locks, so that racing checkouts count one after the other. Orders made before
     * {@code since} are past paying.
     */
    Map<Long, List<Held>> heldBy(List<Long> buyerIds, Instant since) {
        var asked = buyerIds.stream()
                .map(buyerId -> new Asked(buyerId, OrderIds.firstAt(since)))
                .toList();
        return sql
                .query(
                        HELD,
                        asked,
                        Asked::buyerId,
                        (row, _) -> new Held(row.getLong(1), row.getLong(2), row.getLong(3)))
                .stream()
                .collect(groupingBy(Held::buyerId));
    }

    /** {@code items} are of one shop, and {@code unpaid} is what their buyer holds already. */
    Outcome<List<Cart.Item>> admit(List<Cart.Item> items, List<Held> unpaid) {
        if (items.size() > settings.lines()) {
            return Outcome.refused(Problem.conflict(
                    "TOO_MANY_LINES", "An order holds " + settings.lines() + " lines. Choose some with skuIds."));
        }
        if (unpaid.size() >= settings.unpaidOrders()) {
            return Outcome.refused(Problem.conflict(
                    "TOO_MANY_UNPAID_ORDERS",
                    "You can have " + settings.unpaidOrders() + " unpaid orders of goods. Pay or cancel one first."));
        }
        long held = unpaid.stream()
                .filter(other -> other.shopId() == items.getFirst().shopId())
                .mapToLong(Held::units)
                .sum();
        if (held + items.stream().mapToLong(Cart.Item::quantity).sum() > settings.unpaidUnits()) {
            return Outcome.refused(Problem.conflict(
                    "TOO_MANY_UNPAID_UNITS",
                    "Your unpaid orders at one shop can hold " + settings.unpaidUnits()
                            + " units, this one included. Order fewer, or pay first."));
        }
        return Outcome.done(items);
    }
}
