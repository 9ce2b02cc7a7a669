package dev.doorbuster.system.fault;

import static dev.doorbuster.runner.Service.GATEWAY;
import static dev.doorbuster.runner.Service.ORDER_SERVICE;
import static dev.doorbuster.runner.Service.SHOP_SERVICE;
import static dev.doorbuster.runner.Service.VOUCHER_SERVICE;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.Together;
import dev.doorbuster.runner.Mode;
import dev.doorbuster.runner.Replica;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Settings;
import dev.doorbuster.runner.Stack;
import dev.doorbuster.runner.Wiring;
import dev.doorbuster.system.FreePorts;
import dev.doorbuster.system.SystemTest;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.awaitility.core.ConditionFactory;

/**
 * A fresh stack with two replicas of all but user-service. Wires lie before Redis, MySQL, the second order database and
 * each service's first replica. The replicas start together on empty databases, so they race for the migrations too.
 */
final class Rig {
    /** An order has 5 s to be paid here, so providers are asked sooner too, and attempts are forgotten sooner. */
    private static final Map<String, String> QUICK_POLLS = Map.of(
            "DOORBUSTER_PAYMENTS_POLL", "500ms",
            "DOORBUSTER_PAYMENTS_SLOWEST_OPEN_POLL", "2s",
            "DOORBUSTER_PAYMENTS_SLOWEST_POLL", "5s",
            "DOORBUSTER_PAYMENTS_KEEP_CLOSED", "2m");

    /** Sixteen clients make no rush, so the first gateway is told to batch whatever it can. */
    private static final Map<String, String> ALWAYS_BATCHING =
            Map.of("DOORBUSTER_RUSH_BATCHES_RUSH_AT", "0", "DOORBUSTER_RUSH_BATCHES_REST", "1s");

    final Stack stack;
    final RedisServers redis;
    final MySqlPair servers;
    final Api api;
    final List<URI> gateways;
    final DataSource mysql;
    final Wire secondOrderDatabase;
    final Map<Service, Wire> firstReplicas = new ConcurrentHashMap<>();

    Rig(RedisServers.Layout layout) {
        var home = SystemTest.PROJECT.resolve("system-tests/target/fault-stack");
        stack = new Stack(SystemTest.PROJECT, home, System.out::println, this::wiringOf);
        int twinPort = FreePorts.next();
        stack.mysql().twin(twinPort).kill(); // A killed test run leaves it behind.
        stack.reset();
        Runtime.getRuntime().addShutdownHook(new Thread(stack::kill));
        redis = new RedisServers(layout, home.resolve("run"));

        int port = Integer.getInteger("port", stack.onFreePorts(Mode.TEST).port());
        int each = Integer.getInteger("replicas", 2);
        var scale = Map.of(GATEWAY, each, SHOP_SERVICE, each, VOUCHER_SERVICE, each, ORDER_SERVICE, each);
        var settings = new Settings(port, Mode.TEST, scale);
        var first = stack.mysql().in(settings);
        var twin = first.twin(twinPort);
        Runtime.getRuntime().addShutdownHook(new Thread(twin::kill));
        servers = new MySqlPair(first, twin);
        secondOrderDatabase = new Wire(() -> servers.primary().port());
        var joined = Together.inBackground(() -> {
            await().atMost(Duration.ofMinutes(5)).until(first::isHealthy);
            servers.join();
            return twin;
        });
        stack.up(_ -> settings);
        joined.join();

        gateways = stack.replicas(GATEWAY).stream().map(Replica::url).toList();
        api = new Api(gateways);
        mysql = servers.dataSource();
    }

    static ConditionFactory await() {
        return SystemTest.await().pollInSameThread().atMost(Duration.ofSeconds(30));
    }

    /** Brings back whatever a fault has left broken, but for Redis and replication, whose faults undo themselves. */
    void heal() {
        firstReplicas.values().forEach(Wire::repair);
        secondOrderDatabase.repair();
        stack.heal();
    }

    private Map<String, String> wiringOf(Replica replica) {
        var environment = new HashMap<>(redis.environment);
        environment.putAll(QUICK_POLLS);
        environment.put("DOORBUSTER_MYSQL_ADDRESS", "127.0.0.1:" + servers.address.port());
        environment.put("DOORBUSTER_MYSQL_ORDERS1", "127.0.0.1:" + secondOrderDatabase.port());
        if (replica.number() == 1 && replica.service() == GATEWAY) {
            environment.putAll(ALWAYS_BATCHING);
        } else if (replica.number() == 1) {
            var wire = firstReplicas.computeIfAbsent(replica.service(), _ -> new Wire(replica.port()));
            environment.put(Wiring.LISTED_PORT, "" + wire.port());
        }
        return environment;
    }
}
