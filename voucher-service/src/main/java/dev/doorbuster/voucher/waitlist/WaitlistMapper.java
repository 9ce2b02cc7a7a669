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

/** Rows change only under their sale's lock, so their ids are in the order of joining. */
@Mapper
interface WaitlistMapper {
    record Entry(
            long buyerId, @Nullable Long position, @Nullable Long orderId) {}

    String BUYERS = " IN <foreach collection='buyerIds' item='id' open='(' separator=',' close=')'>#{id}</foreach>";

    /** It numbers the line once for all of the buyers. */
    @Select("""
            <script>
            SELECT buyer_id, position, order_id FROM waitlist LEFT JOIN (
                SELECT id, ROW_NUMBER() OVER (ORDER BY id) AS position FROM waitlist FORCE INDEX (line)
                WHERE voucher_id = #{voucherId} AND order_id IS NULL) numbered USING (id)
            WHERE voucher_id = #{voucherId} AND buyer_id""" + BUYERS + "</script>")
    List<Entry> entriesOf(long voucherId, List<Long> buyerIds);

    @Select(
            "<script>SELECT buyer_id FROM waitlist FORCE INDEX (one_place) WHERE voucher_id = #{voucherId} AND order_id IS NULL AND buyer_id"
                    + BUYERS + "</script>")
    Set<Long> waitingAmong(long voucherId, List<Long> buyerIds);

    @Select("""
            SELECT w.voucher_id FROM waitlist w JOIN sale s ON s.voucher_id = w.voucher_id JOIN voucher v ON v.id = w.voucher_id
            WHERE w.buyer_id = #{buyerId} AND w.voucher_id < #{before} AND""" + VoucherMapper.NOT_ENDED + """
            ORDER BY w.voucher_id DESC LIMIT #{rows}""")
    List<Long> salesOf(long buyerId, Instant now, long before, int rows);

    @Select(
            "SELECT buyer_id FROM waitlist FORCE INDEX (line) WHERE voucher_id = #{voucherId} AND order_id IS NULL ORDER BY id LIMIT #{count}")
    List<Long> head(long voucherId, int count);

    @Select("SELECT COUNT(*) FROM waitlist WHERE voucher_id = #{voucherId} AND order_id IS NULL")
    long countWaiting(long voucherId);

    @Select("""
            SELECT s.voucher_id FROM sale s STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.starts_at <= #{now} AND s.waiting > 0 AND s.remaining > 0 AND""" + VoucherMapper.LISTED)
    List<Long> salesToServe(Instant now);

    /** Among the sales that have rows here. */
    @Select("""
            SELECT v.id FROM (SELECT DISTINCT voucher_id FROM waitlist) w
            STRAIGHT_JOIN sale s ON s.voucher_id = w.voucher_id STRAIGHT_JOIN voucher v ON v.id = w.voucher_id
            WHERE NOT""" + VoucherMapper.NOT_ENDED)
    List<Long> endedBy(@Param("now") Instant time);

    /** Each takes the place of an earlier row of its buyer's, at the end of the line. */
    @Insert("""
            <script>
            REPLACE INTO waitlist (voucher_id, buyer_id, order_id) VALUES
            <foreach collection="entries" item="e" separator=",">(#{voucherId}, #{e.buyerId}, #{e.orderId})</foreach>
            </script>""")
    void put(long voucherId, List<Entry> entries);

    @Delete("DELETE FROM waitlist WHERE voucher_id = #{voucherId} AND buyer_id = #{buyerId}")
    void remove(long voucherId, long buyerId);

    /** Ordered by id alone, MySQL would sort the whole line. */
    @Delete("""
            DELETE /*+ INDEX(waitlist line) */ FROM waitlist
            WHERE voucher_id = #{voucherId} AND order_id IS NULL ORDER BY order_id DESC, id DESC LIMIT #{rows}""")
    int removeTail(long voucherId, int rows);

    @Delete("""
            DELETE /*+ INDEX(waitlist line) */ FROM waitlist
            WHERE voucher_id = #{voucherId} AND order_id IS NOT NULL LIMIT #{rows}""")
    int removeServed(long voucherId, int rows);

    @Update("UPDATE sale SET waiting = waiting + #{delta} WHERE voucher_id = #{voucherId}")
    void changeWaiting(long voucherId, int delta);
}
