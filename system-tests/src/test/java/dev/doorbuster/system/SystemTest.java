package dev.doorbuster.system;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.runner.Daemon;
import dev.doorbuster.runner.Mode;
import dev.doorbuster.runner.Replica;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Stack;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * Gives its subclasses the one stack that all system tests share: their own, or the running one whose home
 * {@code -Dstack} names. Whatever a test kills, stops or pauses is back before the next.
 */
public abstract class SystemTest {
    public static final Path PROJECT =
            Path.of(System.getProperty("project", "..")).toAbsolutePath().normalize();

    protected static Stack stack;
    protected static Api api;

    /** As MySQL's root, with no database chosen, and a new connection for each statement. */
    protected static JdbcClient mysql;

    private static RedisClient redisClient;
    private static boolean tried;
    private static List<Optional<FileTime>> whenHealed;

    @BeforeAll
    static void takeStack() {
        if (stack != null) return;
        if (tried) throw new IllegalStateException("The stack did not start: see the first failure.");
        tried = true;
        var home = System.getProperty("stack");
        stack = home == null ? ownStack() : runningStack(PROJECT.resolve(home));
        api = new Api(stack.replicas(Service.GATEWAY).stream().map(Replica::url).toList());
        var server = stack.mysql();
        mysql = JdbcClient.create(new DriverManagerDataSource(server.jdbcUrl(), server.user(), server.password()));
        redisClient = RedisClient.create(stack.redis().uri());
    }

    /** Asking every process costs more than most tests do, so it is left out while none was disturbed. */
    @AfterEach
    void healStack() {
        if (disturbances().equals(whenHealed)) return;
        if (!stack.redis().isRunning()) api.forgetAdmin();
        stack.heal();
        whenHealed = disturbances();
    }

    /** Polls slowly enough for a user's rate limit, for up to 20 seconds. */
    public static ConditionFactory await() {
        return Awaitility.await()
                .pollDelay(Duration.ZERO)
                .pollInterval((polls, _) -> Duration.ofMillis(Math.min(100, 25L * polls)))
                .atMost(Duration.ofSeconds(20));
    }

    protected static <T> T redis(Function<RedisCommands<String, String>, T> commands) {
        try (var connection = redisClient.connect()) {
            return commands.apply(connection.sync());
        }
    }

    /** Calls a service's first replica the way another service does. */
    protected static Client internal(Service service) {
        return Backdoor.to(stack, stack.replica(service, 1));
    }

    /** This logs everyone out. {@code api.admin()} logs in again by itself. */
    protected static void wipeRedis() {
        redis(RedisCommands::flushall);
        api.forgetAdmin();
    }

    /** Frees the machine for a test that runs last, on another stack. One that {@code -Dstack} names is left alone. */
    public static void endOwnStack() {
        if (stack != null && System.getProperty("stack") == null) stack.kill();
    }

    private static List<Optional<FileTime>> disturbances() {
        return stack.processes().stream().map(Daemon::lastDisturbed).toList();
    }

    private static Stack ownStack() {
        var own = new Stack(PROJECT, PROJECT.resolve("system-tests/target/stack"), System.out::println);
        own.reset(); // Also ends what a killed test run has left.
        Runtime.getRuntime().addShutdownHook(new Thread(own::kill));
        own.up(_ -> own.onFreePorts(Mode.TEST));
        return own;
    }

    private static Stack runningStack(Path home) {
        var running = Files.isDirectory(home) ? new Stack(PROJECT, home, System.out::println) : null;
        if (running == null || running.processes().isEmpty()) {
            throw new IllegalStateException("No stack runs in " + home + ". Run: ./doorbuster up --mode test");
        }
        running.heal();
        return running;
    }
}
