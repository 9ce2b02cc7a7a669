package dev.doorbuster.voucher.voucher;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
public interface SaleMapper {
    /** Where a sale stands among those of its phase. */
    record Rank(long voucherId, Instant at) {}

    String IDS = " IN (<foreach collection='ids' item='id' separator=','>#{id}</foreach>) ";

    @Select("SELECT * FROM sale WHERE voucher_id = #{voucherId}")
    Optional<Sale> find(long voucherId);

    /** By voucher id, the sales of those vouchers that have one. */
    default Map<Long, Sale> of(List<Voucher> vouchers) {
        return among(vouchers.stream().map(Voucher::id).toList().toString()).stream()
                .collect(toMap(Sale::voucherId, sale -> sale));
    }

    @Select("SELECT s.* FROM" + VoucherMapper.WANTED
            + "STRAIGHT_JOIN sale s FORCE INDEX (PRIMARY) ON voucher_id = wanted")
    List<Sale> among(String ids);

    @Insert("""
            INSERT INTO sale (voucher_id, starts_at, ends_at, stock, remaining, waiting, seq, listed_at, draw, accounts_before)
            VALUES (#{sale.voucherId}, #{sale.startsAt}, #{sale.endsAt}, #{sale.stock}, #{sale.stock}, 0, 0, #{now},
                #{sale.draw}, #{sale.accountsBefore})""")
    void add(Sale sale, Instant now);

    /** Follows every edit of the voucher, since any may put it back on sale. Only one that was running keeps its rank. */
    @Update("""
            UPDATE sale SET listed_at = IF(#{wasRunning}, ranked_at, #{now}),
                starts_at = #{sale.startsAt}, ends_at = #{sale.endsAt}, retired = FALSE,
                draw = #{sale.draw}, entries = #{sale.entries}, drawn = #{sale.drawn},
                accounts_before = #{sale.accountsBefore}, last_account_id = #{sale.lastAccountId}
            WHERE voucher_id = #{sale.voucherId}""")
    void reinstate(Sale sale, boolean wasRunning, Instant now);

    @Update(
            "UPDATE sale SET stock = stock + #{delta}, remaining = remaining + #{delta} WHERE voucher_id = #{voucherId}")
    void restock(long voucherId, int delta);

    /** MySQL makes it, from OpenSSL's generator, so that no program holds a seed that is still secret. */
    @Insert("REPLACE INTO draw_seed (voucher_id, seed) VALUES (#{voucherId}, LOWER(HEX(RANDOM_BYTES(32))))")
    void makeSeed(long voucherId);

    /** Only the first call counts. */
    @Update("UPDATE sale SET entries = tickets WHERE voucher_id = #{voucherId} AND entries IS NULL")
    void closeEntries(long voucherId);

    /** It does nothing if an edit has changed the time meanwhile, or another replica was first. */
    @Update("""
            UPDATE sale SET last_account_id = #{accountId}
            WHERE voucher_id = #{voucherId} AND accounts_before = #{before} AND last_account_id IS NULL""")
    int setLastAccount(long voucherId, Instant before, long accountId);

    @Select("""
            SELECT s.voucher_id, s.ranked_at AS at FROM sale s FORCE INDEX (by_rank) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE AND s.sold_out = #{soldOut} AND s.ranked_at <= #{now}
              AND (s.ranked_at > #{after.at} OR (s.ranked_at = #{after.at} AND s.voucher_id > #{after.voucherId}))
              AND""" + VoucherMapper.OFFERED + "ORDER BY s.ranked_at, s.voucher_id LIMIT #{rows}")
    List<Rank> opened(boolean soldOut, Rank after, Instant now, int rows);

    @Select("""
            SELECT s.voucher_id, s.starts_at AS at FROM sale s FORCE INDEX (by_start) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE
              AND (s.starts_at > #{after.at} OR (s.starts_at = #{after.at} AND s.voucher_id > #{after.voucherId}))
              AND""" + VoucherMapper.OFFERED + "ORDER BY s.starts_at, s.voucher_id LIMIT #{rows}")
    List<Rank> starting(Rank after, Instant now, int rows);

    @Select("""
            SELECT s.voucher_id FROM sale s FORCE INDEX (by_start) STRAIGHT_JOIN voucher v ON v.id = s.voucher_id
            WHERE s.retired = FALSE AND s.voucher_id > #{afterId} AND NOT""" + VoucherMapper.LISTED + "ORDER BY s.voucher_id LIMIT #{rows}")
    List<Long> toRetire(Instant now, long afterId, int rows);

    /** It asks again under the locks, and so spares a sale that an edit has just put back. */
    @Select("""
            <script>
            SELECT v.id FROM voucher v FORCE INDEX (PRIMARY) STRAIGHT_JOIN sale s FORCE INDEX (PRIMARY) ON s.voucher_id = v.id
            WHERE v.id""" + IDS + "AND NOT" + VoucherMapper.LISTED + "FOR UPDATE SKIP LOCKED</script>")
    List<Long> lockToRetire(List<Long> ids, Instant now);

    @Update("<script>UPDATE sale FORCE INDEX (PRIMARY) SET retired = TRUE WHERE voucher_id" + IDS + "</script>")
    void retire(@Param("ids") List<Long> ids);
}
