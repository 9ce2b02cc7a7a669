package dev.doorbuster.order.privacy;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.order.cart.Cart;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.search.OrderSearch;
import dev.doorbuster.order.view.OrderView;
import dev.doorbuster.order.view.OrderViews;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A buyer's history for their export, newest first, with the orders that they have hidden. */
@Component
class Records {
    record WholeOrder(@JsonUnwrapped OrderView order, List<Event> events, List<Payment> payments) {}

    record Event(
            @JsonIgnore long orderId,
            String type,
            Instant at,
            @Nullable Long cents,
            @Nullable String method,
            @Nullable String transactionNumber,
            @Nullable String reason) {}

    record Payment(
            @JsonIgnore long orderId, int attempt, String method, String state, long amountCents, Instant createdAt) {}

    record WalletEntry(
            @Id long id,
            String reason,
            long amountCents,
            @Id @Nullable Long orderId,
            Instant createdAt) {}

    record CartItem(@Id long skuId, @Id long shopId, String name, long priceCents, int quantity) {
        static CartItem of(Cart.Item item) {
            return new CartItem(item.skuId(), item.shopId(), item.name(), item.priceCents(), item.quantity());
        }
    }

    @Mapper
    interface RecordMapper {
        String OF_ORDERS = " WHERE order_id IN (<foreach collection='ids' item='id' separator=','>#{id}</foreach>) ";

        @Select(
                "<script>SELECT order_id, type, at, cents, method, transaction_number, reason FROM journal FORCE INDEX (by_order)"
                        + OF_ORDERS + "ORDER BY id</script>")
        List<Event> events(@Param("ids") List<Long> orderIds);

        @Select("<script>SELECT order_id, attempt, method, state, amount_cents, created_at FROM payment" + OF_ORDERS
                + "ORDER BY attempt</script>")
        List<Payment> payments(@Param("ids") List<Long> orderIds);

        @Select("""
                SELECT id, reason, amount_cents, order_id, created_at FROM wallet_entry FORCE INDEX (by_buyer)
                WHERE buyer_id = #{buyerId} AND id < #{before} ORDER BY id DESC LIMIT #{rows}""")
        List<WalletEntry> walletEntries(long buyerId, long before, int rows);
    }

    private final RecordMapper mapper;
    private final OrderViews views;
    private final OrderSearch search;

    Records(RecordMapper mapper, OrderViews views, OrderSearch search) {
        this.mapper = mapper;
        this.views = views;
        this.search = search;
    }

    Page<WholeOrder> orders(long buyerId, Paging paging) {
        var page = paging.page(search.ofBuyer(buyerId, paging), Order::id);
        var ids = Order.idsOf(page.items());
        if (ids.isEmpty()) {
            return new Page<>(List.of(), null);
        }
        var events = mapper.events(ids).stream().collect(groupingBy(Event::orderId));
        var payments = mapper.payments(ids).stream().collect(groupingBy(Payment::orderId));
        return views.of(page, new Caller(buyerId, false))
                .map(order -> new WholeOrder(
                        order,
                        events.getOrDefault(order.id(), List.of()),
                        payments.getOrDefault(order.id(), List.of())));
    }

    Page<WalletEntry> walletEntries(long buyerId, Paging paging) {
        return paging.page(mapper.walletEntries(buyerId, paging.before(), paging.rows()), WalletEntry::id);
    }
}
