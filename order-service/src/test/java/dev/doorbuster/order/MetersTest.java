package dev.doorbuster.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Timestamp;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class MetersTest extends OrderServiceTest {
    @Test
    void eachDatabasesPoolIsMeasured() {
        assertThat(metrics().sum("hikaricp_connections_max", "pool=\"ds_0\"")).isPositive();
        assertThat(metrics().sum("hikaricp_connections_max", "pool=\"ds_1\"")).isPositive();
    }

    @Test
    void aStuckRefundInTheSecondDatabaseShowsInTheMetersUntilItIsGone() {
        var id = freshId();
        var outbox = database + "_1.outbox";
        var labels = "database=\"1\",topic=\"refund\"";
        var anHourAgo = Timestamp.from(clock.instant().minus(Duration.ofHours(1)));
        mysql.sql("INSERT INTO " + outbox
                        + " (id, shard, topic, payload, created_at, due_at) VALUES (?, 1, 'refund', 'malformed', ?, ?)")
                .params(id, anHourAgo, anHourAgo)
                .update();
        try {
            await().untilAsserted(() -> {
                var metrics = metrics();
                assertThat(metrics.sum("doorbuster_outbox_rows", labels)).isOne();
                assertThat(metrics.sum("doorbuster_outbox_failing_rows", labels))
                        .isOne();
                assertThat(metrics.sum("doorbuster_outbox_lag_seconds", labels)).isBetween(3590.0, 3660.0);
                assertThat(metrics.sum("doorbuster_database_up", "")).isEqualTo(2);
            });
        } finally {
            mysql.sql("DELETE FROM " + outbox + " WHERE id = ?").param(id).update();
        }
        await().until(() -> metrics().sum("doorbuster_outbox_lag_seconds", labels) == 0);
    }
}
