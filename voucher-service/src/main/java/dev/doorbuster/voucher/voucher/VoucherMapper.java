package dev.doorbuster.voucher.voucher;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import dev.doorbuster.common.problem.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
public interface VoucherMapper extends BaseMapper<Voucher> {
    /** That {@code now} is before {@link Voucher#endsAt}, for a voucher {@code v} and its sale {@code s}, if any. */
    String NOT_ENDED =
            " ((v.valid_until IS NULL OR v.valid_until > #{now}) AND (s.voucher_id IS NULL OR s.ends_at > #{now})) ";

    /** Likewise, that {@link Voucher#statusAt} is LISTED. */
    String LISTED = " (v.status = 'LISTED' AND" + NOT_ENDED + ") ";

    @Select("SELECT * FROM voucher WHERE id = #{id}")
    Optional<Voucher> find(long id);

    default Voucher require(long id) {
        return find(id).orElseThrow(() -> Problem.notFound("voucher"));
    }

    @Select("SELECT * FROM voucher WHERE id = #{id} FOR UPDATE")
    Optional<Voucher> lock(long id);

    @Select("SELECT * FROM voucher WHERE shop_id = #{shopId} AND id < #{before} ORDER BY id DESC LIMIT #{rows}")
    List<Voucher> allOfShop(long shopId, long before, int rows);

    @Select("""
            <script>
            SELECT * FROM (
                SELECT v.*, ROW_NUMBER() OVER (PARTITION BY v.shop_id ORDER BY v.id DESC) AS place
                FROM voucher v LEFT JOIN sale s ON s.voucher_id = v.id
                WHERE v.shop_id IN (<foreach collection="shopIds" item="id" separator=",">#{id}</foreach>)
                  AND #{before} > v.id AND""" + LISTED + """
            ) listed WHERE #{rows} >= place ORDER BY id DESC
            </script>""")
    List<Voucher> listedOfShops(Set<Long> shopIds, Instant now, long before, int rows);

    @Select("""
            SELECT v.* FROM sale s FORCE INDEX (by_start) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE
              AND (s.starts_at > #{afterStart} OR (s.starts_at = #{afterStart} AND s.voucher_id > #{afterId}))
              AND""" + LISTED + """
            ORDER BY s.starts_at, s.voucher_id LIMIT #{rows}""")
    List<Voucher> runningAndUpcoming(Instant now, Instant afterStart, long afterId, int rows);
}
