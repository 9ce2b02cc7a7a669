package dev.doorbuster.voucher.waitlist;

import dev.doorbuster.voucher.voucher.VoucherMapper;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** Rows change only under their sale's lock. As in the ledger, a batch travels as one JSON parameter. */
@Mapper
interface WaitlistMapper {
    /** {@code triesSpent} is counted only beside a live order, so that asking for a place costs no more. */
    record Involvement(long voucherId, @Nullable Long liveOrderId, int triesSpent) {}

    String IDS = "JSON_TABLE(#{ids}, '$[*]' COLUMNS (id BIGINT PATH '$')) asked";

    @Select(Row.SELECT + IDS
            + " STRAIGHT_JOIN waitlist w FORCE INDEX (one_place) ON w.buyer_id = asked.id AND w.voucher_id = #{voucherId}"
            + Row.JOINS)
    List<Row> rowsOf(long voucherId, String ids);

    /** Only the sales in which the buyer has a live claim or a row here. */
    @Select("""
            SELECT asked.id AS voucher_id, c.order_id AS live_order_id,
                IF(c.order_id IS NULL, 0, (SELECT COUNT(*) FROM claim given_up FORCE INDEX (one_per_buyer)
                    WHERE given_up.voucher_id = c.voucher_id AND given_up.buyer_id = c.buyer_id AND given_up.spent)) AS tries_spent
            FROM\s""" + IDS + """
             LEFT JOIN claim c FORCE INDEX (one_per_buyer) ON c.voucher_id = asked.id AND c.buyer_id = #{buyerId} AND c.live = 1
             LEFT JOIN waitlist w FORCE INDEX (one_place) ON w.buyer_id = #{buyerId} AND w.voucher_id = asked.id
            WHERE c.order_id IS NOT NULL OR w.id IS NOT NULL ORDER BY asked.id""")
    List<Involvement> involvementsOf(long buyerId, String ids);

    /** Places in sales that have not ended, and those with a live order from {@code firstOrderId} on. */
    @Select("""
            SELECT w.voucher_id FROM waitlist w JOIN sale s ON s.voucher_id = w.voucher_id JOIN voucher v ON v.id = w.voucher_id
            """ + Row.CLAIM + """
            WHERE w.buyer_id = #{buyerId} AND w.voucher_id < #{before} AND (w.order_id IS NULL OR c.order_id IS NOT NULL)
                AND (c.order_id >= #{firstOrderId} OR""" + VoucherMapper.NOT_ENDED + """
            ) ORDER BY w.voucher_id DESC LIMIT #{rows}""")
    List<Long> salesOf(long buyerId, Instant now, long firstOrderId, long before, int rows);

    @Select(Row.SELECT + "waitlist w FORCE INDEX (line)" + Row.JOINS + """
            WHERE w.voucher_id = #{voucherId} AND w.order_id IS NULL AND w.ticket > #{ticket}
            ORDER BY w.order_id, w.ticket LIMIT #{count}""")
    List<Row> waitingAfter(long voucherId, long ticket, int count);

    /** Those of the rows that nobody else has locked. */
    @Select("SELECT w.id FROM " + IDS
            + " STRAIGHT_JOIN waitlist w FORCE INDEX (PRIMARY) ON w.id = asked.id FOR UPDATE OF w SKIP LOCKED")
    Set<Long> lockUnlocked(String ids);

    @Select(Row.SELECT + "waitlist w FORCE INDEX (line)" + Row.JOINS + """
            WHERE w.voucher_id = #{voucherId} ORDER BY w.order_id DESC, w.ticket DESC LIMIT #{rows}""")
    List<Row> last(long voucherId, int rows);

    @Select("SELECT COUNT(*) FROM waitlist WHERE voucher_id = #{voucherId} AND order_id IS NULL")
    long countWaiting(long voucherId);

    @Select("""
            SELECT s.voucher_id FROM sale s FORCE INDEX (by_start) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE AND IF(s.draw, s.drawn, s.starts_at <= #{now}) AND s.waiting > 0 AND s.remaining > 0 AND""" + VoucherMapper.OFFERED)
    List<Long> salesToServe(Instant now);

    /** Among the sales of whose line anything is left. */
    @Select("""
            SELECT v.id FROM (
                SELECT DISTINCT voucher_id FROM waitlist UNION SELECT DISTINCT voucher_id FROM drawn_places) w
            STRAIGHT_JOIN sale s ON s.voucher_id = w.voucher_id STRAIGHT_JOIN voucher v ON v.id = w.voucher_id
            WHERE NOT""" + VoucherMapper.NOT_ENDED)
    List<Long> endedBy(@Param("now") Instant time);

    @Insert("""
            INSERT INTO waitlist (voucher_id, buyer_id, ticket, order_id)
            SELECT #{voucherId}, buyer_id, ticket, order_id FROM JSON_TABLE(#{entries}, '$[*]'
                COLUMNS (buyer_id BIGINT PATH '$[0]', ticket BIGINT PATH '$[1]', order_id BIGINT PATH '$[2]')) joined""")
    void insert(long voucherId, String entries);

    @Update("""
            UPDATE JSON_TABLE(#{pairs}, '$[*]' COLUMNS (id BIGINT PATH '$[0]', order_id BIGINT PATH '$[1]')) served
            STRAIGHT_JOIN waitlist w FORCE INDEX (PRIMARY) ON w.id = served.id SET w.order_id = served.order_id""")
    int setOrders(String pairs);

    @Delete("DELETE w FROM " + IDS + " STRAIGHT_JOIN waitlist w FORCE INDEX (PRIMARY) ON w.id = asked.id")
    int delete(String ids);

    @Update("""
            UPDATE sale SET waiting = waiting + #{buyers}, tickets = tickets + #{newTickets}
            WHERE voucher_id = #{voucherId}""")
    void changeCounts(long voucherId, int buyers, int newTickets);
}
