package dev.doorbuster.order.shard;

import com.zaxxer.hikari.HikariDataSource;
import dev.doorbuster.common.job.InParallel;
import dev.doorbuster.common.sql.DirectDatabases;
import dev.doorbuster.common.sql.Migrations;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.apache.shardingsphere.driver.api.yaml.YamlShardingSphereDataSourceFactory;
import org.apache.shardingsphere.driver.jdbc.core.connection.ShardingSphereConnection;
import org.apache.shardingsphere.infra.executor.sql.execute.engine.ConnectionMode;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Connects to each database, migrates it, and joins them into the one data source that mappers use. */
@Configuration(proxyBeanMethods = false)
public class ShardedDatabases {
    /** @param urls the JDBC URL of each database, which application.yml puts together */
    @ConfigurationProperties("doorbuster.shards")
    record Settings(List<String> urls) {}

    private static final int CONNECT_SECONDS = 60;

    private final List<HikariDataSource> pools;

    ShardedDatabases(Settings settings, Environment environment, Migrations migrations) {
        pools = IntStream.range(0, Shard.DATABASES)
                .mapToObj(database -> pool(database, settings.urls().get(database), environment))
                .toList();
        // First, because ShardingSphere reads the tables' columns only once.
        InParallel.each(pools, pool -> migrate(pool, migrations));
    }

    /** One database itself, for work that knows its tables and cannot afford parsing and routing row by row. */
    public DataSource physical(int database) {
        return pools.get(database);
    }

    @Bean
    DirectDatabases directDatabases(DataSource sharded) {
        return database -> TransactionSynchronizationManager.isActualTransactionActive()
                ? behind(DataSourceUtils.getConnection(sharded), database)
                : physical(database);
    }

    /** The connection to one database that ShardingSphere's own holds, and commits or rolls back with itself. */
    private DataSource behind(Connection sharded, int database) {
        try {
            var logical = sharded.unwrap(ShardingSphereConnection.class);
            var held = logical.getDatabaseConnectionManager()
                    .getConnections(
                            logical.getCurrentDatabaseName(),
                            pools.get(database).getPoolName(),
                            0,
                            1,
                            ConnectionMode.MEMORY_STRICTLY);
            return new SingleConnectionDataSource(held.getFirst(), true);
        } catch (SQLException failure) {
            throw new CannotGetJdbcConnectionException("No connection to order database " + database, failure);
        }
    }

    /** Boot measures only the pools that are beans. */
    @Bean
    MeterBinder poolMeters() {
        return meters -> pools.forEach(pool -> pool.setMetricRegistry(meters));
    }

    @Bean
    DataSource dataSource() throws SQLException, IOException {
        var named = new LinkedHashMap<String, DataSource>();
        pools.forEach(pool -> named.put(pool.getPoolName(), pool));
        return YamlShardingSphereDataSourceFactory.createDataSource(
                named, new ClassPathResource("sharding.yml").getContentAsByteArray());
    }

    private static HikariDataSource pool(int database, String url, Environment environment) {
        var pool = new HikariDataSource();
        Binder.get(environment).bind("spring.datasource.hikari", Bindable.ofInstance(pool));
        pool.setPoolName("ds_" + database);
        pool.setJdbcUrl(url);
        pool.setUsername(environment.getRequiredProperty("spring.datasource.username"));
        pool.setPassword(environment.getRequiredProperty("spring.datasource.password"));
        return pool;
    }

    /** The scripts under table/ are written once and run for each table number, with a history of its own. */
    private static void migrate(HikariDataSource pool, Migrations migrations) {
        var tables = IntStream.range(0, Shard.TABLES)
                .mapToObj(table -> flyway(pool)
                        .locations("sql/order-service/table")
                        .placeholders(Map.of("n", Integer.toString(table)))
                        .table("flyway_schema_history_" + table)
                        .baselineOnMigrate(true)
                        .baselineVersion("0")
                        .load())
                .toList();
        migrations.migrate(
                flyway(pool)
                        .locations("sql/common", "sql/order-service/database")
                        .load(),
                tables);
    }

    /** Outside the pool, whose time limits a migration may outlast. */
    private static FluentConfiguration flyway(HikariDataSource pool) {
        return Flyway.configure()
                .dataSource(pool.getJdbcUrl(), pool.getUsername(), pool.getPassword())
                .connectRetries(CONNECT_SECONDS)
                .connectRetriesInterval(1);
    }
}
