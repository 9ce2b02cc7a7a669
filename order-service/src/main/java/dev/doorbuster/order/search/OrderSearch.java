package dev.doorbuster.order.search;

import com.google.common.primitives.Longs;
import dev.doorbuster.common.contact.Digits;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.OrderMapper;
import dev.doorbuster.order.order.Orders;
import dev.doorbuster.order.order.RedemptionCode;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.Shard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.stereotype.Component;

/** Every way of finding an order is exact and has an index, so its cost does not grow with the number of orders. */
@Component
public class OrderSearch {
    @Mapper
    interface SearchMapper {
        @Select("SELECT * FROM orders FORCE INDEX (by_buyer) WHERE buyer_id = #{buyerId} AND id < #{before} AND"
                + OrderMapper.PLACED + "ORDER BY id DESC LIMIT #{rows}")
        List<Order> ofBuyer(long buyerId, long before, int rows);

        @Select("""
                SELECT order_id FROM journal FORCE INDEX (by_transaction_number)
                WHERE transaction_number IN (#{typed}, #{cleaned})""")
        List<Long> paidUnder(String typed, String cleaned);
    }

    private record Receiver(int shard, long shopId, String text, long before) {}

    /** With the attempt or the refund's number after it, it is the merchant's number that a provider shows. */
    private static final Pattern ORDER_NUMBER = Pattern.compile("#?(\\d{1,19})(?:_\\d+){0,2}");

    /** Reads the parcels of this receiver at any shop, and the order of each. Takes a column and a row limit. */
    private static final String SENT_TO = """
            SELECT o.id FROM JSON_TABLE(?, '$[*]' COLUMNS (
                wanted_shard INT PATH '$.shard', wanted_shop BIGINT PATH '$.shopId',
                wanted VARCHAR(100) CHARACTER SET utf8mb4 PATH '$.text', before_id BIGINT PATH '$.before')) asked
            STRAIGHT_JOIN parcel p FORCE INDEX (by_%1$s)
                ON p.%1$s = wanted AND p.order_id < before_id AND MOD(p.order_id, 16) = wanted_shard
            STRAIGHT_JOIN orders_${n} o FORCE INDEX (PRIMARY) ON o.id = p.order_id AND o.shop_id = wanted_shop
            WHERE""" + OrderMapper.PLACED + "ORDER BY o.id DESC LIMIT %2$s";

    private final SearchMapper mapper;
    private final BatchSql sql;
    private final Orders orders;
    private final Phones phones;

    OrderSearch(SearchMapper mapper, BatchSql sql, Orders orders, Phones phones) {
        this.mapper = mapper;
        this.sql = sql;
        this.orders = orders;
        this.phones = phones;
    }

    /** With those that the buyer has hidden. */
    public List<Order> ofBuyer(long buyerId, Paging paging) {
        return mapper.ofBuyer(buyerId, paging.before(), paging.rows());
    }

    /** By its number, its redemption code or a provider's transaction number. The text may be more than one of them. */
    List<Order> anywhere(String typed, Paging paging) {
        var ids = new ArrayList<>(mapper.paidUnder(typed.strip(), Digits.clean(typed)));
        numberIn(typed).ifPresent(ids::add);
        orders.withCodes(RedemptionCode.parse(typed).stream().toList()).forEach(order -> ids.add(order.id()));
        return newestFirst(ids, _ -> true, paging);
    }

    /** Sold or redeemed there: by its number, or its receiver's whole name or phone. Codes are left to the till, which limits guesses. */
    List<Order> atShop(long shopId, String typed, Paging paging) {
        var ids = new ArrayList<>(sentTo("name", typed.strip(), shopId, paging));
        phoneIn(typed).ifPresent(phone -> ids.addAll(sentTo("phone", phone, shopId, paging)));
        numberIn(typed).ifPresent(ids::add);
        return newestFirst(ids, order -> order.shopId() == shopId || order.tillShopId() == shopId, paging);
    }

    private List<Long> sentTo(String column, String text, long shopId, Paging paging) {
        var asked = Shard.all()
                .map(shard -> new Receiver(shard.number(), shopId, text, paging.before()))
                .toList();
        return sql.query(SENT_TO.formatted(column, paging.rows()), asked, Receiver::shard, (row, _) -> row.getLong(1));
    }

    private List<Order> newestFirst(List<Long> ids, Predicate<Order> wanted, Paging paging) {
        long before = paging.before();
        return orders.withIds(ids).stream()
                .filter(order -> order.id() < before && order.status().isPlaced() && wanted.test(order))
                .sorted(Comparator.comparingLong(Order::id).reversed())
                .limit(paging.rows())
                .toList();
    }

    private Optional<String> phoneIn(String typed) {
        try {
            return Optional.of(phones.contact("q", typed));
        } catch (Problem _) {
            return Optional.empty();
        }
    }

    private static Optional<Long> numberIn(String typed) {
        var number = ORDER_NUMBER.matcher(Digits.clean(typed));
        return number.matches() ? Optional.ofNullable(Longs.tryParse(number.group(1))) : Optional.empty();
    }
}
