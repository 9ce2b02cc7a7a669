package dev.doorbuster.voucher.sale;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.doorbuster.voucher.sale.Deliveries.Grant;
import dev.doorbuster.voucher.sale.Delivery.Winner;
import dev.doorbuster.voucher.voucher.Terms;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/**
 * The ledger's SQL. A batch travels as one JSON parameter: the statement then has the same text for every batch, which
 * is far cheaper to build and to parse than thousands of placeholders.
 */
@Mapper
interface ClaimMapper {
    record Live(long voucherId, long buyerId, long orderId) {}

    record Row(
            long orderId,
            long buyerId,
            long seq,
            long voucherId,
            long shopId,
            String title,
            long priceCents,
            long valueCents,
            @Nullable Instant validUntil,
            int payWithinSeconds) {
        Grant grant() {
            var terms = new Terms(
                    voucherId, shopId, title, null, null, priceCents, valueCents, validUntil, payWithinSeconds);
            return new Grant(terms, seq, List.of(new Winner(orderId, buyerId)));
        }
    }

    /** A sale's new claims, numbered from {@code firstSeq}. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"voucherId", "firstSeq", "winners"})
    record Run(long voucherId, long firstSeq, List<Winner> winners) {
        static Run of(Grant grant) {
            return new Run(grant.terms().voucherId(), grant.firstSeq(), grant.winners());
        }
    }

    String LIVE_ORDERS = """
            SELECT c.order_id FROM JSON_TABLE(#{orderIds}, '$[*]' COLUMNS (id BIGINT PATH '$')) asked
            STRAIGHT_JOIN claim c FORCE INDEX (by_order) ON c.order_id = asked.id
            WHERE c.voucher_id = #{voucherId} AND c.live = 1
            """;

    @Select("""
            SELECT c.voucher_id, c.buyer_id, c.order_id
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (voucher_id BIGINT PATH '$[0]', buyer_id BIGINT PATH '$[1]')) asked
            STRAIGHT_JOIN claim c FORCE INDEX (one_per_buyer)
                ON c.voucher_id = asked.voucher_id AND c.buyer_id = asked.buyer_id AND c.live = 1""")
    List<Live> liveAmong(String claims);

    @Select("""
            SELECT c.voucher_id, c.buyer_id
            FROM JSON_TABLE(#{claims}, '$[*]' COLUMNS (voucher_id BIGINT PATH '$[0]', buyer_id BIGINT PATH '$[1]')) asked
            STRAIGHT_JOIN claim c FORCE INDEX (one_per_buyer) ON c.voucher_id = asked.voucher_id AND c.buyer_id = asked.buyer_id
            WHERE c.spent GROUP BY c.voucher_id, c.buyer_id HAVING COUNT(*) >=""" + Ledger.TRIES)
    List<Claim> outOfTries(String claims);

    @Insert("""
            INSERT INTO claim (voucher_id, seq, order_id, buyer_id, title, price_cents, value_cents, valid_until, pay_within_seconds)
            SELECT id, first_seq + n - 1, order_id, buyer_id, title, price_cents, value_cents, valid_until, pay_within_seconds
            FROM JSON_TABLE(#{runs}, '$[*]' COLUMNS (won BIGINT PATH '$[0]', first_seq BIGINT PATH '$[1]', NESTED PATH '$[2][*]'
                COLUMNS (n FOR ORDINALITY, order_id BIGINT PATH '$[0]', buyer_id BIGINT PATH '$[1]'))) winner
            STRAIGHT_JOIN voucher FORCE INDEX (PRIMARY) ON id = won""")
    void insert(String runs);

    @Update("""
            UPDATE JSON_TABLE(#{unitsBySale}, '$[*]' COLUMNS (won BIGINT PATH '$[0]', units INT PATH '$[1]')) granted
            STRAIGHT_JOIN sale FORCE INDEX (PRIMARY) ON voucher_id = won
            SET remaining = remaining - units, seq = seq + units""")
    void takeUnits(String unitsBySale);

    @Select(LIVE_ORDERS)
    List<Long> liveOrders(long voucherId, String orderIds);

    @Select(LIVE_ORDERS + "FOR UPDATE OF c SKIP LOCKED")
    List<Long> lockLiveOrders(long voucherId, String orderIds);

    @Update("""
            UPDATE JSON_TABLE(#{orderIds}, '$[*]' COLUMNS (id BIGINT PATH '$')) released
            STRAIGHT_JOIN claim c FORCE INDEX (by_order) ON c.order_id = released.id
            SET c.live = NULL, c.spent = #{spent} WHERE c.voucher_id = #{voucherId} AND c.live = 1""")
    int release(long voucherId, String orderIds, boolean spent);

    @Select("""
            SELECT DISTINCT c.voucher_id, c.buyer_id FROM JSON_TABLE(#{orderIds}, '$[*]' COLUMNS (id BIGINT PATH '$')) asked
            STRAIGHT_JOIN claim c FORCE INDEX (by_order) ON c.order_id = asked.id""")
    List<Claim> claimsOf(String orderIds);

    @Update("UPDATE sale SET any_out_of_tries = TRUE WHERE voucher_id = #{voucherId}")
    void noteOutOfTries(long voucherId);

    @Update("UPDATE sale SET remaining = remaining + #{units} WHERE voucher_id = #{voucherId}")
    void returnUnits(long voucherId, int units);

    @Select(
            "SELECT buyer_id FROM claim WHERE voucher_id = #{voucherId} AND seq > #{afterSeq} AND seq <= #{toSeq} AND live = 1")
    List<String> buyersBetween(long voucherId, long afterSeq, long toSeq);

    @Select("""
            SELECT c.order_id, c.buyer_id, c.seq, c.voucher_id, v.shop_id, c.title, c.price_cents, c.value_cents,
                c.valid_until, c.pay_within_seconds
            FROM JSON_TABLE(#{orderIds}, '$[*]' COLUMNS (id BIGINT PATH '$')) asked
            STRAIGHT_JOIN claim c FORCE INDEX (by_order) ON c.order_id = asked.id
            STRAIGHT_JOIN voucher v ON v.id = c.voucher_id""")
    List<Row> find(String orderIds);

    @Select("SELECT COUNT(*) FROM claim WHERE voucher_id = #{voucherId} AND live = 1")
    long countLive(long voucherId);
}
