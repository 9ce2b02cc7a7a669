package dev.doorbuster.common.sql;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.common.job.BackgroundJobs;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Makes a pool follow its address to a new primary (P9). A demoted server keeps its connections and answers reads with
 * old rows, so evicting those whose writes fail would leave the ones that only read there for good. The whole pool is
 * renewed once any of its connections leads to a read-only server, or to another than before.
 */
@Component
public class Failovers {
    private static final Logger log = LoggerFactory.getLogger(Failovers.class);
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final String READ_ONLY = "a read-only server";
    private static final String SERVER = """
            SELECT IF(@@read_only OR @@innodb_read_only OR @@transaction_read_only, '%s', CONCAT('server ', @@server_uuid))""".formatted(READ_ONLY);

    private final BackgroundJobs jobs;
    private final Map<Integer, String> servers = new ConcurrentHashMap<>();

    Failovers(BackgroundJobs jobs, ObjectProvider<HikariDataSource> ownPool) {
        this.jobs = jobs;
        ownPool.ifAvailable(pool -> follow(0, pool));
    }

    /** For a pool that is no bean. Call it from a constructor. */
    public final void follow(int database, HikariDataSource pool) {
        var mysql = JdbcClient.create(pool);
        jobs.every(INTERVAL, "failover-" + database, () -> {
            var server = mysql.sql(SERVER).query(String.class).single();
            var before = servers.get(database);
            boolean moved = before != null && !before.equals(server);
            if (moved) {
                log.warn("Database {} is now on {}, so its connections are renewed", database, server);
            }
            if (moved || server.equals(READ_ONLY)) {
                requireNonNull(pool.getHikariPoolMXBean()).softEvictConnections();
            }
            servers.put(database, server);
            return false;
        });
    }

    /** Names the server that a service with one database reads from. It changes only once the pool has been renewed. */
    public String server() {
        return servers.getOrDefault(0, "");
    }
}
