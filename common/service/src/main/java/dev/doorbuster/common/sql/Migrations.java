package dev.doorbuster.common.sql;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationVersion;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/**
 * Migrates a database, but not while version 0.1.0 is using it: that would go on writing orders without a journal and
 * lines without tickets, after the scripts have filled them in. {@code R__too_new_for_the_first_release.sql} then keeps
 * that version from starting again.
 */
@Component
public class Migrations implements FlywayMigrationStrategy {
    private static final Logger log = LoggerFactory.getLogger(Migrations.class);

    private static final MigrationVersion LAST_OF_FIRST_RELEASE = MigrationVersion.fromVersion("12");

    /** Outlasts the connections of a replica that has just gone. */
    private static final RetryPolicy PATIENCE = RetryPolicy.builder()
            .includes(IllegalStateException.class)
            .delay(Duration.ofMillis(500))
            .maxRetries(20)
            .build();

    /** Waits for 10 s. The lock ends with its connection. */
    private static final String TAKE_TURN = "SELECT GET_LOCK(MD5(DATABASE()), 10)";

    /** A replica that waits for its turn is in the state 'User lock'. */
    private static final String OTHERS_ARE_CONNECTED = """
            SELECT COUNT(*) > 0 FROM information_schema.processlist
            WHERE user = SUBSTRING_INDEX(USER(), '@', 1) AND db = DATABASE()
                AND id <> CONNECTION_ID() AND NOT state <=> 'User lock'""";

    @Override
    public void migrate(Flyway flyway) {
        migrate(flyway, List.of());
    }

    /**
     * Runs one database's scripts, and then those with histories of their own. Call it before this process has any other
     * connection to the database.
     *
     * <p>Replicas take turns. Flyway's own lock leaves out the making of a baseline, which takes two statements where
     * MySQL enforces GTIDs, and a replica that arrives between them fails.
     */
    public void migrate(Flyway flyway, List<Flyway> others) {
        flyway.info(); // Unlike a plain connection, this waits for a MySQL that is still starting.
        try (var connection = flyway.getConfiguration().getDataSource().getConnection()) {
            var turn = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            while (!turn.sql(TAKE_TURN).query(Boolean.class).single()) {
                log.info("Waiting for another replica to finish migrating {}", connection.getCatalog());
            }
            new RetryTemplate(PATIENCE)
                    .invoke(() -> Assert.state(
                            !isInUseByFirstRelease(flyway, turn),
                            "Version 0.1.0 is still connected to this service's database, which was left as it is. "
                                    + "Stop all its replicas first: see the changelog."));
            flyway.migrate();
            others.forEach(Flyway::migrate);
        } catch (SQLException failure) {
            throw new CannotGetJdbcConnectionException("No connection to migrate with", failure);
        }
    }

    private static boolean isInUseByFirstRelease(Flyway flyway, JdbcClient turn) {
        var current = flyway.info().current();
        return current != null
                && current.getVersion().compareTo(LAST_OF_FIRST_RELEASE) <= 0
                && turn.sql(OTHERS_ARE_CONNECTED).query(Boolean.class).single();
    }
}
