package dev.doorbuster.voucher.voucher;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
public interface SaleMapper extends BaseMapper<Sale> {
    @Select("SELECT * FROM sale WHERE voucher_id = #{voucherId}")
    Optional<Sale> find(long voucherId);

    @Select("SELECT * FROM sale WHERE voucher_id = #{voucherId} FOR UPDATE")
    Optional<Sale> lock(long voucherId);

    /** Follows every edit of the voucher, since any may put it back on sale. */
    @Update(
            "UPDATE sale SET starts_at = #{startsAt}, ends_at = #{endsAt}, retired = FALSE WHERE voucher_id = #{voucherId}")
    void reinstate(long voucherId, Instant startsAt, Instant endsAt);

    @Update(
            "UPDATE sale SET stock = stock + #{delta}, remaining = remaining + #{delta} WHERE voucher_id = #{voucherId}")
    void restock(long voucherId, int delta);

    @Select("""
            SELECT s.voucher_id FROM sale s FORCE INDEX (by_start) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE AND NOT""" + VoucherMapper.LISTED + "LIMIT #{rows}")
    List<Long> toRetire(Instant now, int rows);

    /** It locks each voucher and then its sale, and so spares one that an edit has just put back. */
    @Update("""
            <script>
            UPDATE voucher v FORCE INDEX (PRIMARY) STRAIGHT_JOIN sale s FORCE INDEX (PRIMARY) ON s.voucher_id = v.id
            SET s.retired = TRUE
            WHERE v.id IN (<foreach collection="voucherIds" item="id" separator=",">#{id}</foreach>)
              AND NOT""" + VoucherMapper.LISTED + "</script>")
    void retire(List<Long> voucherIds, Instant now);
}
