package dev.doorbuster.common.sql;

import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationVersion;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/**
 * Migrates a database, but not while version 0.1.0 is using it: that would go on writing orders without a journal and
 * lines without tickets, after the scripts have filled them in. {@code R__too_new_for_the_first_release.sql} then keeps
 * that version from starting again.
 */
@Component
public class Migrations implements FlywayMigrationStrategy {
    private static final MigrationVersion LAST_OF_FIRST_RELEASE = MigrationVersion.fromVersion("12");

    /** Outlasts the connections of a replica that has just gone, and the first scripts of one that starts beside this. */
    private static final RetryPolicy PATIENCE = RetryPolicy.builder()
            .includes(IllegalStateException.class)
            .delay(Duration.ofMillis(500))
            .maxRetries(20)
            .build();

    /** Call it before this process has any other connection to the database. */
    @Override
    public void migrate(Flyway flyway) {
        new RetryTemplate(PATIENCE)
                .invoke(() -> Assert.state(
                        !isInUseByFirstRelease(flyway),
                        "Version 0.1.0 is still connected to this service's database, which was left as it is. "
                                + "Stop all its replicas first: see the changelog."));
        flyway.migrate();
    }

    private static boolean isInUseByFirstRelease(Flyway flyway) {
        var current = flyway.info().current();
        return current != null
                && current.getVersion().compareTo(LAST_OF_FIRST_RELEASE) <= 0
                && JdbcClient.create(flyway.getConfiguration().getDataSource())
                        .sql("""
                                SELECT COUNT(*) > 0 FROM information_schema.processlist
                                WHERE user = SUBSTRING_INDEX(USER(), '@', 1) AND db = DATABASE() AND id <> CONNECTION_ID()""")
                        .query(Boolean.class)
                        .single();
    }
}
