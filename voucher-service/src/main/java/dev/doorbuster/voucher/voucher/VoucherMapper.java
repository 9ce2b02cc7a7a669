package dev.doorbuster.voucher.voucher;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import dev.doorbuster.common.problem.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
public interface VoucherMapper extends BaseMapper<Voucher> {
    /** That {@code now} is before {@link Voucher#endsAt}, for a voucher {@code v} and its sale {@code s}, if any. */
    String NOT_ENDED =
            " ((v.valid_until IS NULL OR v.valid_until > #{now}) AND (s.voucher_id IS NULL OR s.ends_at > #{now})) ";

    /** Likewise, that {@link Voucher#statusAt} is LISTED. */
    String LISTED = " (v.status = 'LISTED' AND" + NOT_ENDED + ") ";

    /** A locking read takes no lock in a subquery, so a shop's status and its sales never wait for each other. */
    String SHOP_CLOSED = " ((SELECT closed FROM shop_status WHERE shop_status.shop_id = v.shop_id) IS TRUE) ";

    /** That {@link Voucher#isOfferedAt} holds. */
    String OFFERED = LISTED + "AND NOT" + SHOP_CLOSED;

    /** A table with the column {@code wanted}, from the JSON array {@code ids}. Its statement keeps its text. */
    String WANTED = " JSON_TABLE(#{ids}, '$[*]' COLUMNS (wanted BIGINT PATH '$')) asked ";

    String VOUCHERS = "SELECT v.*," + SHOP_CLOSED + "AS shop_closed FROM voucher v ";

    @Select(VOUCHERS + "WHERE id = #{id}")
    Optional<Voucher> find(long id);

    default List<Voucher> findAll(Collection<Long> ids) {
        return among(Set.copyOf(ids).toString());
    }

    @Select("SELECT v.*," + SHOP_CLOSED + "AS shop_closed FROM" + WANTED
            + "STRAIGHT_JOIN voucher v FORCE INDEX (PRIMARY) ON id = wanted")
    List<Voucher> among(String ids);

    default Voucher require(long id) {
        return find(id).orElseThrow(() -> Problem.notFound("voucher"));
    }

    /** The voucher first, as in the ledger. */
    @Select(
            "SELECT COALESCE(voucher_id, id) FROM voucher LEFT JOIN sale ON voucher_id = id WHERE id = #{id} ${forUpdate}")
    List<Long> lockWithSale(long id, String forUpdate);

    @Update("UPDATE voucher SET status = #{status} WHERE id = #{id}")
    void setStatus(long id, Voucher.Status status);

    @Select(VOUCHERS + "WHERE shop_id = #{shopId} AND id < #{before} ORDER BY id DESC LIMIT #{rows}")
    List<Voucher> allOfShop(long shopId, long before, int rows);

    @Select("""
            <script>
            SELECT * FROM (
                SELECT v.*, FALSE AS shop_closed, ROW_NUMBER() OVER (PARTITION BY v.shop_id ORDER BY v.id DESC) AS place
                FROM voucher v LEFT JOIN sale s ON s.voucher_id = v.id
                WHERE v.shop_id IN (<foreach collection="shopIds" item="id" separator=",">#{id}</foreach>)
                  AND #{before} > v.id AND""" + OFFERED + """
            ) listed WHERE #{rows} >= place ORDER BY id DESC
            </script>""")
    List<Voucher> listedOfShops(Set<Long> shopIds, Instant now, long before, int rows);
}
