package dev.doorbuster.common.sql;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.common.Fixture;
import dev.doorbuster.common.MechanismTest;
import dev.doorbuster.common.cache.Caches;
import dev.doorbuster.common.cache.Lifetime;
import dev.doorbuster.common.cache.PublicRead;
import dev.doorbuster.common.cache.ReadThrough;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Other tests share this MySQL, so read-only sessions stand for a demoted server. FaultTest demotes a real one. */
class FailoversTest extends MechanismTest {
    private static final String DEMOTE = "SET SESSION TRANSACTION READ ONLY";

    @Fixture
    @RestController
    static class Writer {
        private final DataSource pool;

        Writer(DataSource pool) {
            this.pool = pool;
        }

        @PostMapping("/internal/demoted-write")
        void write() throws SQLException {
            try (var connection = pool.getConnection()) {
                on(connection).sql(DEMOTE).update();
                try {
                    on(connection).sql("DELETE FROM outbox WHERE id = 0").update();
                } finally {
                    on(connection).sql("SET SESSION TRANSACTION READ WRITE").update();
                }
            }
        }
    }

    @Fixture
    @RestController
    static class Reader {
        static volatile String stored = "old";

        private final ReadThrough<String> cache;

        Reader(Caches caches) {
            cache = caches.create("failover", String.class, Lifetime.UNTIL_EVICTED, _ -> Map.of(1L, stored));
        }

        @GetMapping("/internal/cached")
        List<String> read(PublicRead read) {
            return cache.getAll(List.of(1L), read);
        }
    }

    @Test
    @Tag("slow")
    void whatWasCachedFromAnotherServerIsReadAgain() {
        assertThat(internal().get("/internal/cached").text("0")).isEqualTo("old");
        Reader.stored = "new";
        assertThat(internal().get("/internal/cached").text("0")).isEqualTo("old");

        await().untilAsserted(() -> {
            onEveryConnection(session -> session.sql(DEMOTE).update());
            assertThat(internal().get("/internal/cached").text("0")).isEqualTo("new");
        });
        await().untilAsserted(FailoversTest::assertAllWritable);
    }

    @Test
    void aWriteThatMeetsADemotedServerIsAnOutage() {
        internal().post("/internal/demoted-write").expect(503);
    }

    @Test
    @Tag("slow")
    void connectionsThatOnlyReadLeaveADemotedServerToo() throws SQLException {
        onEveryConnection(session -> session.sql(DEMOTE).update());

        await().atMost(Duration.ofSeconds(4)).untilAsserted(FailoversTest::assertAllWritable);
    }

    private static void assertAllWritable() throws SQLException {
        onEveryConnection(session -> assertThat(session.sql("SELECT @@transaction_read_only")
                        .query(Boolean.class)
                        .single())
                .isFalse());
    }

    /** Borrows the whole pool at once. */
    private static void onEveryConnection(Consumer<JdbcClient> work) throws SQLException {
        var pool = bean(HikariDataSource.class);
        var held = new ArrayList<Connection>();
        try {
            while (held.size() < pool.getMaximumPoolSize()) held.add(pool.getConnection());
            held.forEach(connection -> work.accept(on(connection)));
        } finally {
            for (var connection : held) connection.close();
        }
    }

    private static JdbcClient on(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }
}
