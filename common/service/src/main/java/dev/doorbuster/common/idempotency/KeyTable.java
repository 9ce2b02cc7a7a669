package dev.doorbuster.common.idempotency;

import dev.doorbuster.common.idempotency.Idempotency.Kept;
import dev.doorbuster.common.sql.DirectDatabases;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;

/** The stored keys. A {@code shard} is the number of their database. */
final class KeyTable {
    private static final RowMapper<Kept> KEPT = (row, _) ->
            new Kept(row.getInt(1), (Integer) row.getObject(2), row.getString(3), row.getString(4), row.getString(5));
    private static final RowMapper<String> ID = (row, _) -> row.getString(1);

    private final DirectDatabases databases;

    KeyTable(DirectDatabases databases) {
        this.databases = databases;
    }

    List<Kept> read(int shard, List<String> ids) {
        var read = "SELECT shard, slot, id, fingerprint, answer FROM idempotency_key WHERE id IN (?%s)";
        return in(shard).query(read.formatted(", ?".repeat(ids.size() - 1)), KEPT, ids.toArray());
    }

    /** For keys of one database. */
    void insert(List<Kept> keys, Instant expiry) {
        var rows = new ArrayList<@Nullable Object[]>();
        for (var key : keys) {
            rows.add(new @Nullable Object[] {
                key.shard(), key.slot(), key.id(), key.fingerprint(), key.answer(), Timestamp.from(expiry)
            });
        }
        in(keys.getFirst().shard())
                .batchUpdate(
                        "INSERT INTO idempotency_key (shard, slot, id, fingerprint, answer, expires_at) VALUES (?, ?, ?, ?, ?, ?)",
                        rows);
    }

    void setAnswer(Kept key) {
        in(key.shard())
                .update(
                        "UPDATE idempotency_key SET answer = ? WHERE shard = ? AND id = ?",
                        key.answer(),
                        key.shard(),
                        key.id());
    }

    List<String> idsOfAnswersWith(int shard, String text) {
        return in(shard)
                .query("SELECT id FROM idempotency_key WHERE shard = ? AND INSTR(answer, ?) > 0", ID, shard, text);
    }

    /** Returns false if the row is missing, or another transaction has it. */
    boolean tryLock(int shard, String id) {
        return !in(shard)
                .query(
                        "SELECT id FROM idempotency_key WHERE shard = ? AND id = ? FOR UPDATE SKIP LOCKED",
                        ID,
                        shard,
                        id)
                .isEmpty();
    }

    /** Passes over the rows that another transaction has. */
    List<String> lockExpired(int shard, Instant now, int limit) {
        return in(shard).query("""
                SELECT id FROM idempotency_key FORCE INDEX (expiry)
                WHERE shard = ? AND expires_at < ? ORDER BY expires_at LIMIT ? FOR UPDATE SKIP LOCKED""", ID, shard, Timestamp.from(now), limit);
    }

    /** One row a statement, because MySQL may scan a small table for a list, and would wait at each locked row. */
    void delete(int shard, List<String> ids) {
        var rows = new ArrayList<@Nullable Object[]>();
        ids.forEach(id -> rows.add(new Object[] {shard, id}));
        in(shard).batchUpdate("DELETE FROM idempotency_key WHERE shard = ? AND id = ?", rows);
    }

    private JdbcTemplate in(int shard) {
        return new JdbcTemplate(databases.of(shard));
    }
}
