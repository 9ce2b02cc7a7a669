package dev.doorbuster.user.device;

import dev.doorbuster.user.account.Account;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** A batch travels as one JSON array, so that its statement has the same text whatever its size. */
@Mapper
interface DeviceMapper {
    String WITH_IDS =
            " JSON_TABLE(#{ids}, '$[*]' COLUMNS (wanted BIGINT PATH '$')) ids STRAIGHT_JOIN device ON device.id = wanted ";

    /** Returns the account's phone, which is empty once it is deleted, unless another transaction has the row. */
    @Select("SELECT COALESCE(phone, '') FROM account WHERE id = #{userId} FOR UPDATE SKIP LOCKED")
    Optional<String> tryLockOwner(long userId);

    @Select("SELECT id FROM account WHERE id = #{userId} FOR UPDATE")
    Optional<Long> lockOwner(long userId);

    @Insert("""
            INSERT INTO device (id, user_id, name, demo, token_hash, created_at, used_at)
            VALUES (#{id}, #{userId}, #{name}, #{demo}, #{tokenHash}, #{createdAt}, #{usedAt})""")
    void insert(Device device);

    @Select("SELECT * FROM device WHERE user_id = #{userId} ORDER BY used_at DESC, id")
    List<Device> lastUsedFirst(long userId);

    @Select("SELECT device.* FROM" + WITH_IDS + "FOR UPDATE OF device SKIP LOCKED")
    List<Device> lockFree(String ids);

    @Select("SELECT account.* FROM" + WITH_IDS
            + "STRAIGHT_JOIN account ON account.id = user_id WHERE deleted_at IS NULL")
    List<Account> owners(String ids);

    @Select("SELECT id FROM" + WITH_IDS)
    List<Long> existing(String ids);

    @Update("""
            UPDATE JSON_TABLE(#{devices}, '$[*]' COLUMNS (
                wanted BIGINT PATH '$.id', newest CHAR(64) PATH '$.tokenHash',
                previous CHAR(64) PATH '$.previousHash', new_salt CHAR(36) PATH '$.salt')) renewed
            STRAIGHT_JOIN device ON id = wanted
            SET token_hash = newest, previous_hash = previous, salt = new_salt, used_at = #{now}""")
    int renew(String devices, Instant now);

    @Select("""
            SELECT id FROM device FORCE INDEX (expiry) WHERE used_at <= #{usedBy}
            ORDER BY used_at LIMIT #{rows} FOR UPDATE SKIP LOCKED""")
    List<Long> lockExpired(Instant usedBy, int rows);

    @Delete("DELETE device FROM" + WITH_IDS)
    void delete(String ids);
}
