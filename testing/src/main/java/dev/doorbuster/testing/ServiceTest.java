package dev.doorbuster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Metrics;
import dev.doorbuster.client.User;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Gives its subclasses the one running service that all tests of a module share. The module's own base class calls
 * {@link #start} before all tests. Nothing is wiped between tests, and the clock stays where a test has moved it.
 */
@SuppressWarnings("NullAway.Init") // start() sets the fields.
public abstract class ServiceTest {
    /** The service's. Take times from it, since it may be far ahead of the machine's. */
    public static final MovableClock clock = new MovableClock();

    protected static RunningService service;

    /** As MySQL's root, in {@link #database}, with a new connection for each statement. */
    protected static JdbcClient mysql;

    protected static String database;

    private static final AtomicLong IDS = new AtomicLong(1L << 48);

    private static Class<?> application;
    private static List<StandIn> standIns = List.of();
    private static Servers servers;
    private static RedisClient redisClient;

    /** Only the first call does anything. The service's settings for tests are in its application-test.yml. */
    protected static void start(Class<?> main, StandIn... around) {
        if (service != null) return;
        if (application != null) throw new IllegalStateException("The service did not start: see the first failure.");
        application = main;
        standIns = List.of(around);
        neighbours().filter(it -> it.toString().equals("shop-service")).forEach(ActivityLog::takeAt);
        standIns.forEach(StandIn::start);
        servers = new Servers();
        Runtime.getRuntime().addShutdownHook(new Thread(ServiceTest::stop));
        database = servers.database;
        mysql = JdbcClient.create(servers.dataSource(database));
        redisClient = RedisClient.create(servers.redis.uri());
        service = startReplica(Map.of());
    }

    /** One more on the same MySQL, Redis, clock and stand-ins, for the test to close. It costs seconds. */
    protected static RunningService startReplica(Map<String, String> settings) {
        var all = new HashMap<>(servers.settings());
        standIns.forEach(standIn -> all.putAll(standIn.settings()));
        all.putAll(settings);
        return new RunningService(application, all, clock);
    }

    /** Stops the service unless it was closed, and starts it on the same port with these settings alone. It costs seconds. */
    protected static void restartWith(Map<String, String> settings) {
        var all = new HashMap<>(settings);
        all.put("server.port", "" + service.url().getPort());
        service.close();
        service = startReplica(all);
    }

    @BeforeEach
    protected final void forgetCalls() {
        neighbours().forEach(Neighbour::forgetCalls);
    }

    @AfterEach
    protected final void healStandIns() {
        neighbours().forEach(Neighbour::recover);
        assertThat(standIns.stream().flatMap(standIn -> standIn.complaints().stream()))
                .as("requests that broke a stand-in's protocol")
                .isEmpty();
    }

    /** For a user, a shop or anything else that another service would have made. They are consecutive. */
    public static String freshId() {
        return Long.toString(IDS.incrementAndGet());
    }

    /** Polls for up to 20 seconds, at first quickly, since most waits are short. */
    public static ConditionFactory await() {
        return Awaitility.await()
                .pollDelay(Duration.ZERO)
                .pollInterval((polls, _) -> Duration.ofMillis(Math.min(50, 5L * polls)))
                .atMost(Duration.ofSeconds(20));
    }

    protected static Client internal() {
        return service.internal();
    }

    /** Not logged in, as the gateway hands such a request over. */
    protected static Client anyone() {
        return internal().with("X-Doorbuster-Address", "192.0.2.1");
    }

    protected static User buyer() {
        return user(freshId());
    }

    protected static List<User> buyers(int count) {
        return Stream.generate(ServiceTest::buyer).limit(count).toList();
    }

    protected static User user(String id) {
        return caller(id, "");
    }

    /** What the gateway hands over for a shop's API key. */
    protected static User apiKey(String id) {
        return caller(id, ":key");
    }

    /** The same buyer, as the gateway hands them over once an admin has blocked them. */
    protected static User blocked(User buyer) {
        return caller(buyer.id(), ":blocked");
    }

    protected static User admin() {
        return caller("1", ":admin");
    }

    /** Runs a statement as MySQL's root, and keeps its locks until the connection is closed. */
    protected static Connection hold(String sql) throws SQLException {
        var connection = servers.dataSource(database).getConnection();
        connection.setAutoCommit(false);
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return connection;
    }

    /** Nobody else uses this Redis, so a test may flush it. */
    protected static <T> T redis(Function<RedisCommands<String, String>, T> commands) {
        try (var connection = redisClient.connect()) {
            return commands.apply(connection.sync());
        }
    }

    /** Freezes Redis, with its connections open, for as long as the work takes. */
    protected static void withRedisFrozen(Runnable work) {
        servers.redis.pause();
        try {
            work.run();
        } finally {
            servers.redis.resume();
        }
    }

    /** Kills Redis for as long as the work takes. It comes back from its last snapshot. */
    protected static void withRedisKilled(Runnable work) {
        servers.redis.kill();
        try {
            work.run();
        } finally {
            servers.redis.start();
        }
    }

    protected static <T> T bean(Class<T> type) {
        return service.bean(type);
    }

    protected static Metrics metrics() {
        return service.metrics();
    }

    private static User caller(String id, String role) {
        return new User(anyone().with("X-Doorbuster-Caller", id + role), id, Api.freshPhone(), "");
    }

    private static Stream<Neighbour> neighbours() {
        return standIns.stream().filter(Neighbour.class::isInstance).map(Neighbour.class::cast);
    }

    private static void stop() {
        try {
            if (service != null) service.close();
        } finally {
            servers.close();
        }
    }
}
