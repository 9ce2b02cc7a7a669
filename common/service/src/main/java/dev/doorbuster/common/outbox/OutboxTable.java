package dev.doorbuster.common.outbox;

import static java.util.Collections.nCopies;

import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.sql.DirectDatabases;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.common.tracing.Traceparent;
import dev.doorbuster.common.tracing.Traces;
import io.opentelemetry.api.trace.SpanContext;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.StringUtils;

/** The outbox's SQL. Rows are leased and deleted, never read by an id cursor, which would skip late commits. */
class OutboxTable {
    record Row(int shard, long id, String payload, int attempts, SpanContext span) {}

    record Place(int shard, String topic) {}

    /** {@code payload} is cut short. */
    record StuckRow(
            @Id long id,
            String topic,
            String payload,
            int attempts,
            @Nullable String lastError,
            Instant createdAt,
            Instant dueAt) {}

    /** One topic's rows in one database: how many, how many have failed, and the age of the oldest. */
    record Backlog(long rows, long failing, Duration lag) {
        static final Backlog NONE = new Backlog(0, 0, Duration.ZERO);
    }

    private static final String HIDE = "UPDATE /*+ INDEX(outbox PRIMARY) */ outbox SET due_at = :dueAt";
    private static final int ERROR_LENGTH = 400;
    private static final Duration OVERDUE = Duration.ofMinutes(1);

    private final JdbcClient everywhere;
    private final DirectDatabases databases;
    private final Transactions transactions;
    private final Clock clock;

    OutboxTable(JdbcClient everywhere, DirectDatabases databases, Transactions transactions, Clock clock) {
        this.everywhere = everywhere;
        this.databases = databases;
        this.transactions = transactions;
        this.clock = clock;
    }

    List<Row> insert(int shard, String topic, List<String> payloads, Duration delay) {
        var rows = payloads.stream()
                .map(payload -> new Row(
                        shard, ThreadLocalRandom.current().nextLong(Long.MAX_VALUE), payload, 0, Traces.current()))
                .toList();
        var insert = jdbc(shard)
                .sql("INSERT INTO outbox (shard, id, topic, payload, created_at, due_at, traceparent) VALUES "
                        + String.join(", ", nCopies(rows.size(), "(?, ?, ?, ?, ?, ?, ?)")));
        rows.forEach(row -> insert.params(shard, row.id(), topic, row.payload(), in(Duration.ZERO), in(delay))
                .param(Traceparent.current().orElse(null)));
        insert.update();
        return rows;
    }

    boolean anyDue(int shard) {
        return !jdbc(shard)
                .sql("SELECT id FROM outbox WHERE shard = ? AND due_at <= ? LIMIT 1")
                .params(shard, in(Duration.ZERO))
                .query((found, _) -> found.getLong(1))
                .list()
                .isEmpty();
    }

    List<Row> lease(int shard, String topic, int limit, Duration lease) {
        return transactions.get(() -> {
            var rows = jdbc(shard)
                    .sql("""
                            SELECT id, payload, attempts, traceparent FROM outbox FORCE INDEX (due)
                            WHERE shard = ? AND topic = ? AND due_at <= ? ORDER BY due_at LIMIT ? FOR UPDATE SKIP LOCKED""")
                    .params(shard, topic, in(Duration.ZERO), limit)
                    .query((found, _) -> new Row(
                            shard,
                            found.getLong(1),
                            found.getString(2),
                            found.getInt(3),
                            Traceparent.parse(found.getString(4))))
                    .list();
            if (!rows.isEmpty()) {
                on(shard, idsOf(rows), HIDE).param("dueAt", in(lease)).update();
            }
            return rows;
        });
    }

    /** Keeps the rows from being sent for a while, without counting a failure. */
    void hide(List<Row> rows, Duration time) {
        changeUnlocked(rows, HIDE, Map.of("dueAt", in(time)));
    }

    void postpone(List<Row> rows, Duration delay, String error) {
        changeUnlocked(
                rows,
                HIDE + ", attempts = attempts + 1, last_error = :error",
                Map.of("dueAt", in(delay), "error", StringUtils.truncate(error, ERROR_LENGTH)));
    }

    void delete(List<Row> rows) {
        changeUnlocked(rows, "DELETE /*+ INDEX(outbox PRIMARY) */ FROM outbox", Map.of());
    }

    List<StuckRow> stuck(long afterId, int rows) {
        return everywhere
                .sql("""
                        SELECT id, topic, LEFT(payload, 500) AS payload, attempts, last_error, created_at, due_at FROM outbox
                        WHERE id > ? AND (attempts > 0 OR created_at < ?) ORDER BY id LIMIT ?""")
                .params(afterId, in(OVERDUE.negated()), rows)
                .query((found, _) -> new StuckRow(
                        found.getLong(1),
                        found.getString(2),
                        found.getString(3),
                        found.getInt(4),
                        found.getString(5),
                        found.getTimestamp(6).toInstant(),
                        found.getTimestamp(7).toInstant()))
                .list();
    }

    Map<String, Backlog> backlogs(int shard) {
        var byTopic = new HashMap<String, Backlog>();
        jdbc(shard)
                .sql(
                        "SELECT topic, COUNT(*), SUM(attempts > 0), MIN(created_at) FROM outbox WHERE shard = ? GROUP BY topic")
                .param(shard)
                .query(found -> {
                    var lag = Duration.between(found.getTimestamp(4).toInstant(), clock.instant());
                    byTopic.put(found.getString(1), new Backlog(found.getLong(2), found.getLong(3), lag));
                });
        return byTopic;
    }

    Optional<Place> placeOf(long id) {
        return everywhere
                .sql("SELECT shard, topic FROM outbox WHERE id = ?")
                .param(id)
                .query((found, _) -> new Place(found.getInt(1), found.getString(2)))
                .optional();
    }

    boolean makeDue(int shard, long id) {
        return jdbc(shard)
                        .sql("UPDATE outbox SET due_at = ? WHERE shard = ? AND id = ?")
                        .params(in(Duration.ZERO), shard, id)
                        .update()
                > 0;
    }

    /** A row that another transaction holds is left as it is, and is sent again once it is free (P10). */
    private void changeUnlocked(List<Row> rows, String statement, Map<String, ?> values) {
        int shard = rows.getFirst().shard();
        transactions.run(() -> {
            var free = jdbc(shard)
                    .sql(
                            "SELECT id FROM outbox FORCE INDEX (PRIMARY) WHERE shard = :shard AND id IN (:ids) FOR UPDATE SKIP LOCKED")
                    .param("shard", shard)
                    .param("ids", idsOf(rows))
                    .query((found, _) -> found.getLong(1))
                    .list();
            if (!free.isEmpty()) {
                on(shard, free, statement).params(values).update();
            }
        });
    }

    /** The statement must name the primary key: MySQL would scan a small table, and wait at any locked row. */
    private JdbcClient.StatementSpec on(int shard, List<Long> ids, String statement) {
        return jdbc(shard)
                .sql(statement + " WHERE shard = :shard AND id IN (:ids)")
                .param("shard", shard)
                .param("ids", ids);
    }

    private JdbcClient jdbc(int shard) {
        return JdbcClient.create(databases.of(shard));
    }

    private static List<Long> idsOf(List<Row> rows) {
        return rows.stream().map(Row::id).toList();
    }

    private Timestamp in(Duration delay) {
        return Timestamp.from(clock.instant().plus(delay));
    }
}
