package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.runner.MySql;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.commons.io.function.Uncheck;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A primary and its lossless semi-synchronous replica behind one address, with the steps that a managed service takes
 * in a failover. A commit waits for the replica for good. Only a promoted server writes alone, until the other is back.
 */
final class MySqlPair {
    private static final String OPTIONS = """
            server-id = %d
            gtid-mode = ON
            enforce-gtid-consistency = ON
            plugin-load-add = semisync_source.so
            plugin-load-add = semisync_replica.so
            # Loose, since no plugin is loaded while the first database is made.
            loose-rpl-semi-sync-source-wait-point = AFTER_SYNC
            loose-rpl-semi-sync-source-timeout = 4294967295
            loose-rpl-semi-sync-replica-enabled = ON
            # Parallel workers take a minute to give up on a transaction that arrived in part.
            replica-parallel-workers = 0
            skip-replica-start = ON
            """;

    /** Where the primary's binary log ends, as far as its replica has heard. */
    private record Heard(String file, long position) {}

    /** New connections lead to the primary, and open ones stay where they are. */
    final Wire address = new Wire(() -> primary().port());

    /** MySQL takes at most 32 characters for it. */
    private final String password = UUID.randomUUID().toString().replace("-", "");

    private volatile MySql primary;
    private volatile MySql replica;
    private Heard heard;

    MySqlPair(MySql primary, MySql replica) {
        this.primary = primary;
        this.replica = replica;
        Stream.of(primary, replica)
                .forEach(server ->
                        Uncheck.run(() -> Files.writeString(server.optionsFile(), OPTIONS.formatted(server.port()))));
    }

    MySql primary() {
        return primary;
    }

    MySql replica() {
        return replica;
    }

    /** As root, at whichever server is the primary. */
    DataSource dataSource() {
        return dataSource(address.port());
    }

    /** Runs a statement, and keeps its locks until the connection is closed. */
    Connection hold(String sql) throws SQLException {
        var connection = dataSource().getConnection();
        connection.setAutoCommit(false);
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return connection;
    }

    /** Starts the replica unless it runs, and returns once no commit can succeed without it. */
    void join() {
        if (!replica.isRunning()) {
            if (heard != null) dropWhatNobodyHeard();
            replica.start();
        }
        run(
                primary,
                "CREATE USER IF NOT EXISTS 'replica'@localhost IDENTIFIED BY '" + password + "'",
                "GRANT REPLICATION SLAVE ON *.* TO 'replica'@localhost");
        run(replica, "SET GLOBAL super_read_only = ON", "SET PERSIST rpl_semi_sync_source_enabled = OFF");
        assertThat(on(primary)
                        .queryForObject("SELECT GTID_SUBTRACT(?, @@gtid_executed)", String.class, executedBy(replica)))
                .as("transactions that the old primary committed and the new one lacks")
                .isEmpty();
        run(replica, """
                CHANGE REPLICATION SOURCE TO SOURCE_HOST = '127.0.0.1', SOURCE_PORT = %d, SOURCE_AUTO_POSITION = 1,
                    SOURCE_USER = 'replica', SOURCE_PASSWORD = '%s', GET_SOURCE_PUBLIC_KEY = 1,
                    SOURCE_CONNECT_RETRY = 1, SOURCE_RETRY_COUNT = 3600""".formatted(primary.port(), password), "START REPLICA");
        awaitApplied(executedBy(primary), Duration.ofMinutes(5));
        run(primary, "SET PERSIST rpl_semi_sync_source_enabled = ON");
        await().alias("the replica to acknowledge")
                .until(() -> status("clients").equals("1"));
    }

    /** From here on the primary logs commits that its replica never gets. It must tell nobody that they succeeded. */
    void strandCommits() {
        run(replica, "STOP REPLICA IO_THREAD");
    }

    void requireLossless() {
        assertThat(status("status")).as("semi-synchronous replication").isEqualTo("ON");
    }

    void makeReadOnly() {
        run(primary, "SET GLOBAL super_read_only = ON");
    }

    /** The replica applies all that it has acknowledged, and then takes the address. */
    void promote() {
        run(replica, "STOP REPLICA IO_THREAD");
        Map<String, Object> state = on(replica).queryForMap("SHOW REPLICA STATUS");
        heard = new Heard(
                (String) state.get("Source_Log_File"), ((Number) state.get("Read_Source_Log_Pos")).longValue());
        awaitApplied((String) state.get("Retrieved_Gtid_Set"), Duration.ofSeconds(30));
        run(replica, "STOP REPLICA", "RESET REPLICA ALL", "SET GLOBAL read_only = OFF");
        var old = primary;
        primary = replica;
        replica = old;
    }

    /**
     * Crash recovery commits what the binary log holds, and rolls back the rest. An operator would clone the new
     * primary; cutting the log comes to the same data, and saves the rounds a second start.
     */
    private void dropWhatNobodyHeard() {
        Uncheck.run(() -> {
            try (var log = FileChannel.open(replica.data().resolve(heard.file()), WRITE)) {
                log.truncate(heard.position());
            }
        });
    }

    private void awaitApplied(String transactions, Duration patience) {
        var timedOut = on(replica)
                .queryForObject(
                        "SELECT WAIT_FOR_EXECUTED_GTID_SET(?, ?)", Boolean.class, transactions, patience.toSeconds());
        assertThat(timedOut).as("%s lags: see its log", replica).isFalse();
    }

    private String executedBy(MySql server) {
        return on(server).queryForObject("SELECT @@gtid_executed", String.class);
    }

    private String status(String name) {
        return (String) on(primary)
                .queryForMap("SHOW GLOBAL STATUS LIKE 'Rpl_semi_sync_source_" + name + "'")
                .get("Value");
    }

    private void run(MySql server, String... statements) {
        Stream.of(statements).forEach(on(server)::execute);
    }

    private JdbcTemplate on(MySql server) {
        return new JdbcTemplate(dataSource(server.port()));
    }

    private DataSource dataSource(int port) {
        var url = primary.jdbcUrl().replaceFirst(":\\d+/", ":" + port + "/");
        return new DriverManagerDataSource(
                url + "&sslMode=DISABLED&allowPublicKeyRetrieval=true", primary.user(), primary.password());
    }
}
