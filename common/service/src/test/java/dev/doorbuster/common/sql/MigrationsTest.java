package dev.doorbuster.common.sql;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.client.Together;
import dev.doorbuster.common.MechanismTest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MigrationsTest extends MechanismTest {
    private static final int HISTORIES = 24;

    private final String fresh = database + "_fresh";
    private String enforced;

    /** As a MySQL with a replica does. */
    @BeforeEach
    void enforceGtids() {
        enforced = mysql.sql("SELECT @@enforce_gtid_consistency")
                .query(String.class)
                .single();
        mysql.sql("SET GLOBAL enforce_gtid_consistency = ON").update();
        mysql.sql("CREATE DATABASE " + fresh).update();
    }

    @AfterEach
    void restore() {
        mysql.sql("SET GLOBAL enforce_gtid_consistency = ?").param(enforced).update();
    }

    @Test
    void replicasThatStartTogetherOnAnEmptyDatabaseAllSucceed() {
        var replicas = Stream.generate(() -> Together.inBackground(this::migrate))
                .limit(4)
                .toList();

        assertThat(replicas).allSatisfy(replica -> assertThat(replica.join()).isEqualTo(HISTORIES));
    }

    /** Returns the number of baselines. */
    private long migrate() {
        var others = IntStream.range(0, HISTORIES)
                .mapToObj(number -> flyway().locations("classpath:no/scripts")
                        .table("history_" + number)
                        .baselineOnMigrate(true)
                        .load())
                .toList();
        bean(Migrations.class).migrate(flyway().locations("sql/common").load(), others);
        return others.stream().mapToLong(other -> other.info().applied().length).sum();
    }

    private FluentConfiguration flyway() {
        var pool = bean(HikariDataSource.class);
        return Flyway.configure()
                .dataSource(pool.getJdbcUrl().replace(database, fresh), pool.getUsername(), pool.getPassword());
    }
}
