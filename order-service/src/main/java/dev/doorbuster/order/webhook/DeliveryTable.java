package dev.doorbuster.order.webhook;

import dev.doorbuster.common.Platform;
import dev.doorbuster.common.sql.DatabaseJobs;
import dev.doorbuster.common.sql.Transactions;
import dev.doorbuster.order.shard.BatchSql;
import dev.doorbuster.order.shard.ShardedDatabases;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The statements about many deliveries, which go straight to a database. It also deletes the old ones. */
@Component
class DeliveryTable {
    record Target(long shopId, long hookId) {}

    record Fresh(long hookId, long id, Message message, Instant queuedAt) {}

    record Tried(
            long hookId,
            long id,
            Instant queuedAt,
            Instant triedAt,
            Reply reply,
            Delivery.State state,
            @Nullable Instant dueAt) {}

    private static final int SWEEP_ROWS = 1000;

    private final BatchSql sql;
    private final ShardedDatabases databases;
    private final Transactions transactions;
    private final Settings settings;
    private final Clock clock;
    private final boolean demo;

    DeliveryTable(
            BatchSql sql,
            ShardedDatabases databases,
            Transactions transactions,
            DatabaseJobs jobs,
            Settings settings,
            Platform platform,
            Clock clock) {
        this.sql = sql;
        this.databases = databases;
        this.transactions = transactions;
        this.settings = settings;
        this.clock = clock;
        this.demo = platform.demo();
        jobs.every(settings.sweep(), "webhook-sweep", this::sweep);
    }

    /** The webhooks that get these shops' events. */
    List<Target> targetsOf(Set<Long> shopIds) {
        return sql.query(
                "SELECT shop_id, id FROM" + BatchSql.IDS + "STRAIGHT_JOIN webhook ON shop_id = wanted"
                        + (demo ? "" : " WHERE NOT demo"),
                shopIds,
                (row, _) -> new Target(row.getLong(1), row.getLong(2)));
    }

    /** All of one database. A message that its webhook has already is left as it is (P6). */
    void insert(List<Fresh> rows) {
        transactions.run(() -> sql.update("""
                INSERT INTO webhook_delivery (hook_id, id, shop_id, message_id, type, order_id, at, body, queued_at, due_at)
                SELECT fresh.*, queued FROM JSON_TABLE(?, '$[*]' COLUMNS (
                    hook BIGINT PATH '$.hookId', new_id BIGINT PATH '$.id', shop BIGINT PATH '$.message.shopId',
                    message CHAR(36) PATH '$.message.id', sort VARCHAR(40) PATH '$.message.type',
                    subject BIGINT PATH '$.message.orderId', happened DATETIME(3) PATH '$.message.at',
                    content TEXT CHARACTER SET utf8mb4 PATH '$.message.body', queued DATETIME(3) PATH '$.queuedAt')) fresh
                ON DUPLICATE KEY UPDATE hook_id = hook_id""", rows, row -> row.message().shopId()));
    }

    /** Passes over a delivery that was queued again during its attempt, so that it is sent once more. */
    void note(Hook hook, List<Tried> rows) {
        transactions.run(() -> sql.update("""
                UPDATE JSON_TABLE(?, '$[*]' COLUMNS (
                    hook BIGINT PATH '$.hookId', wanted BIGINT PATH '$.id', queued DATETIME(3) PATH '$.queuedAt',
                    tried DATETIME(3) PATH '$.triedAt', answer INT PATH '$.reply.status',
                    why VARCHAR(20) PATH '$.reply.failure', becomes VARCHAR(9) PATH '$.state',
                    due DATETIME(3) PATH '$.dueAt')) results
                STRAIGHT_JOIN webhook_delivery FORCE INDEX (PRIMARY) ON hook_id = hook AND id = wanted AND queued_at = queued
                SET state = becomes, due_at = due, attempts = attempts + 1, tried_at = tried, status = answer, failure = why""", rows, _ -> hook.shopId()));
    }

    /** One probe of an index for each webhook, however long its backlog. Those that have waited longest come first. */
    List<Hook> freeHooksWithDue(int database, int rows) {
        return JdbcClient.create(databases.physical(database))
                .sql("SELECT " + HookMapper.COLUMNS + " FROM webhook h " + """
                        WHERE free_at <= :now AND (:demo OR NOT demo) AND (SELECT 1 FROM webhook_delivery FORCE INDEX (due)
                            WHERE hook_id = h.id AND due_at <= :now LIMIT 1)
                        ORDER BY slow, free_at LIMIT :rows""")
                .param("now", Timestamp.from(clock.instant()))
                .param("demo", demo)
                .param("rows", rows)
                .query((row, _) -> new Hook(
                        row.getLong("id"),
                        row.getLong("shop_id"),
                        row.getString("url"),
                        row.getString("secret"),
                        row.getTimestamp("created_at").toInstant(),
                        row.getBoolean("slow")))
                .list();
    }

    private boolean sweep(int database) {
        return JdbcClient.create(databases.physical(database))
                        .sql("DELETE FROM webhook_delivery WHERE queued_at < ? ORDER BY queued_at LIMIT ?")
                        .params(Timestamp.from(clock.instant().minus(settings.keep())), SWEEP_ROWS)
                        .update()
                == SWEEP_ROWS;
    }
}
