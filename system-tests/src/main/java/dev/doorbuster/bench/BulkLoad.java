package dev.doorbuster.bench;

import dev.doorbuster.runner.MySql;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Fills tables on every core, with no binary log and no redo log. A crash meanwhile loses the benchmark's database. */
record BulkLoad(MySql server) {
    void run(List<Consumer<JdbcClient>> jobs) {
        inSession(mysql -> mysql.sql("ALTER INSTANCE DISABLE INNODB REDO_LOG").update());
        try {
            jobs.parallelStream().forEach(this::inSession);
        } finally {
            inSession(
                    mysql -> mysql.sql("ALTER INSTANCE ENABLE INNODB REDO_LOG").update());
        }
    }

    private void inSession(Consumer<JdbcClient> job) {
        try (var connection =
                new SingleConnectionDataSource(server.jdbcUrl(), server.user(), server.password(), true)) {
            var mysql = JdbcClient.create(connection);
            mysql.sql("SET sql_log_bin = 0, foreign_key_checks = 0, cte_max_recursion_depth = 1000000")
                    .update();
            job.accept(mysql);
        }
    }
}
