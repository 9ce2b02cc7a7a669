package dev.doorbuster.shop.staff;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.staff.Role;
import dev.doorbuster.common.staff.Standing;
import dev.doorbuster.common.staff.Visit;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/**
 * In demo mode anybody can log in as an owner, so a role that was given in it counts only while it is on. {@code demo}
 * says whether it is on now.
 */
@Mapper
interface StaffMapper {
    String COUNTS = " AND (#{demo} OR NOT staff.demo) ";

    record Member(long userId, Role role) {}

    record Asked(long shopId, long actorId, boolean key, boolean admin) {
        static Asked of(Visit visit) {
            var caller = Caller.parse(visit.caller());
            return new Asked(visit.shopId(), caller.actorId(), caller.key(), caller.admin());
        }
    }

    /** {@code asked} is a JSON array of {@link Asked}. One row for each, in their order. */
    @Select("""
            SELECT shop.id IS NOT NULL AS shop_exists,
                IF(is_admin AND shop.id IS NOT NULL, 'OWNER', COALESCE(staff.role, api_key.role)) AS role
            FROM JSON_TABLE(#{asked}, '$[*]' COLUMNS (place FOR ORDINALITY, wanted BIGINT PATH '$.shopId',
                actor BIGINT PATH '$.actorId', is_key BOOLEAN PATH '$.key', is_admin BOOLEAN PATH '$.admin')) asked
            LEFT JOIN shop FORCE INDEX (PRIMARY) ON shop.id = wanted
            LEFT JOIN api_key FORCE INDEX (PRIMARY)
                ON is_key AND api_key.id = actor AND api_key.shop_id = wanted AND revoked_at IS NULL
            LEFT JOIN staff FORCE INDEX (PRIMARY) ON NOT is_key AND staff.shop_id = wanted AND user_id = actor""" + COUNTS + "ORDER BY place")
    List<Standing> standings(String asked, boolean demo);

    @Select("SELECT shop_id FROM staff WHERE user_id = #{actorId} AND NOT #{key}" + COUNTS + """
            UNION SELECT shop_id FROM api_key WHERE id = #{actorId} AND #{key} AND revoked_at IS NULL
            ORDER BY shop_id""")
    List<Long> shopsOf(long actorId, boolean key, boolean demo);

    @Select("SELECT user_id, role FROM staff WHERE shop_id = #{shopId} AND user_id > #{after}" + COUNTS
            + "ORDER BY user_id LIMIT #{rows}")
    List<Member> membersOf(long shopId, long after, int rows, boolean demo);

    @Select("SELECT COUNT(*) FROM staff WHERE shop_id = #{shopId}" + COUNTS)
    int countOf(long shopId, boolean demo);

    @Select("SELECT role FROM staff WHERE shop_id = #{shopId} AND user_id = #{userId}" + COUNTS)
    Optional<Role> roleOf(long shopId, long userId, boolean demo);

    @Select("SELECT COUNT(*) = 1 AND MIN(user_id) = #{userId} FROM staff WHERE shop_id = #{shopId} AND role = 'OWNER'"
            + COUNTS)
    boolean isLastOwner(long shopId, long userId, boolean demo);

    /** Demo mode does not make its own a role that the user has already. */
    @Insert("""
            INSERT INTO staff (shop_id, user_id, role, demo) VALUES (#{shopId}, #{userId}, #{role}, #{demo})
            ON DUPLICATE KEY UPDATE demo = #{demo} AND (demo OR role <> #{role}), role = #{role}""")
    void put(long shopId, long userId, Role role, boolean demo);

    @Delete("DELETE FROM staff WHERE shop_id = #{shopId} AND user_id = #{userId}")
    void remove(long shopId, long userId);
}
