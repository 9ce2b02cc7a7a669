package dev.doorbuster.order.webhook;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/**
 * In demo mode anybody can log in as an owner, so its webhooks end with it. {@code demo} says whether it is on now.
 */
@Mapper
interface HookMapper {
    String COLUMNS = "id, shop_id, url, secret, created_at, slow";
    String OF_SHOP = "SELECT " + COLUMNS + " FROM webhook WHERE shop_id = #{shopId} AND (#{demo} OR NOT demo) ";

    /** Returns 0 if the place is taken. */
    @Insert("""
            INSERT IGNORE INTO webhook (id, shop_id, place, url, secret, created_at, free_at, demo)
            VALUES (#{hook.id}, #{hook.shopId}, #{place}, #{hook.url}, #{hook.secret}, #{hook.createdAt}, #{hook.createdAt},
                #{demo})""")
    int insert(Hook hook, int place, boolean demo);

    @Select(OF_SHOP + "AND id > #{after} ORDER BY id LIMIT #{rows}")
    List<Hook> ofShop(long shopId, long after, int rows, boolean demo);

    @Select(OF_SHOP + "AND id = #{id}")
    Optional<Hook> find(long shopId, long id, boolean demo);

    @Delete("DELETE FROM webhook WHERE shop_id = #{shopId} AND demo")
    void deleteThoseOfDemoMode(long shopId);

    @Delete("DELETE FROM webhook WHERE shop_id = #{shopId} AND id = #{id}")
    int delete(long shopId, long id);

    @Update("""
            UPDATE webhook SET free_at = #{until}
            WHERE shop_id = #{hook.shopId} AND id = #{hook.id} AND free_at <= #{now}""")
    int lease(Hook hook, Instant now, Instant until);

    /** Does nothing if the lease has run out and another replica has taken it. */
    @Update("""
            UPDATE webhook SET free_at = #{freeAt}, slow = #{slow}
            WHERE shop_id = #{hook.shopId} AND id = #{hook.id} AND free_at = #{leasedUntil}""")
    void release(Hook hook, Instant leasedUntil, Instant freeAt, boolean slow);
}
