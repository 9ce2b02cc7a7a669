package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;

import dev.doorbuster.runner.Daemon;
import dev.doorbuster.runner.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Something that goes wrong during a round, and ends again.
 *
 * @param part what it strikes. Two faults of one part would undo each other
 * @param restarts whether it costs the start of a JVM or of MySQL
 */
record Fault(String name, String part, boolean restarts, Consumer<Strike> strike) {
    /** Longer than a service waits for another. */
    private static final Duration LATE = Duration.ofMillis(4200);

    /** Longer than a lock's lease, and than MySQL bears with a silent transaction. */
    private static final Duration LONG_FREEZE = Duration.ofSeconds(6);

    /** Longer than a service waits for MySQL. */
    private static final Duration LONG_COMMIT = Duration.ofMillis(7500);

    private static final Duration STRANDED = Duration.ofMillis(300);

    /** Every fault that a layout can have, Redis's first. */
    static List<Fault> of(RedisServers.Layout layout) {
        var faults = onRedis(layout);
        faults.addAll(List.of(
                onServiceWires("service-replies-lost", wire -> wire.loseEvery(4)),
                onServiceWires("service-replies-late", wire -> wire.delayReplies(LATE)),
                onDatabaseWire("database-replies-lost", wire -> wire.loseEvery(25)),
                onDatabaseWire("database-unreachable", Wire::cut),
                new Fault("mysql-failover-after-read-only", "mysql", false, Fault::demoteMySql),
                new Fault("mysql-failover-after-kill", "mysql", true, Fault::killMySql),
                new Fault("mysql-failover-after-pause", "mysql", true, Fault::freezeMySql),
                new Fault(
                        "mysql-replica-paused",
                        "mysql",
                        false,
                        strike -> freeze(strike, strike.rig.servers.replica(), LONG_COMMIT)),
                killed("mysql", strike -> strike.rig.servers.primary()),
                killed("nacos", strike -> strike.rig.stack.nacos())));
        for (var service : Service.values()) {
            var name = service.toString();
            Function<Strike, Daemon> replica = strike -> strike.pick(strike.rig.stack.replicas(service));
            faults.add(new Fault(
                    name + "-paused", name, false, strike -> freeze(strike, replica.apply(strike), LONG_FREEZE)));
            faults.add(killed(name, replica));
        }
        return faults;
    }

    private static List<Fault> onRedis(RedisServers.Layout layout) {
        var repliesLost = onRedis(
                "redis-replies-lost",
                strike -> onWires(strike, List.of(strike.rig.redis.wire), wire -> wire.loseEvery(40)));
        var lockNodeKilled =
                onRedis("lock-node-killed", strike -> crash(strike, strike.pick(strike.rig.redis.lockNodes)));
        List<Fault> faults = switch (layout) {
            case SINGLE -> onRedisNodes(repliesLost);
            case CLUSTER -> onRedisNodes();
            case MULTILOCK -> onRedisNodes(lockNodeKilled, repliesLost);
            case SENTINEL ->
                new ArrayList<>(List.of(
                        onRedis(
                                "redis-failover-after-kill",
                                strike -> failOverRedis(strike, RedisNode::kill, RedisNode::start)),
                        onRedis(
                                "redis-failover-after-pause",
                                strike -> failOverRedis(strike, RedisNode::pause, RedisNode::resume))));
        };
        faults.add(onRedis("redis-wiped", strike -> strike.rig.redis.masters().forEach(node -> node.tell("FLUSHALL"))));
        faults.add(onRedis("redis-out-of-memory", Fault::fillRedis));
        return faults;
    }

    private static List<Fault> onRedisNodes(Fault... own) {
        var faults = new ArrayList<>(List.of(own));
        faults.add(onRedis("redis-killed", strike -> {
            var node = strike.pick(strike.rig.redis.masters());
            node.tell("SAVE");
            crash(strike, node);
        }));
        faults.add(onRedis("redis-old-snapshot", strike -> {
            var nodes = strike.rig.redis.masters();
            nodes.forEach(node -> node.tell("SAVE"));
            strike.hold();
            nodes.forEach(RedisNode::kill);
            nodes.forEach(RedisNode::start);
        }));
        faults.add(onRedis("redis-paused", strike -> {
            var node = strike.pick(strike.rig.redis.masters());
            node.pause();
            holdFrozen(strike, LONG_FREEZE);
            node.resume();
        }));
        return faults;
    }

    private static Fault onRedis(String name, Consumer<Strike> strike) {
        return new Fault(name, "redis", false, strike);
    }

    private static Fault onServiceWires(String name, Consumer<Wire> damage) {
        return new Fault(
                name, "service wires", false, strike -> onWires(strike, strike.rig.firstReplicas.values(), damage));
    }

    private static Fault onDatabaseWire(String name, Consumer<Wire> damage) {
        return new Fault(
                name,
                "database wire",
                false,
                strike -> onWires(strike, List.of(strike.rig.secondOrderDatabase), damage));
    }

    private static Fault killed(String name, Function<Strike, Daemon> choice) {
        return new Fault(name + "-killed", name, true, strike -> {
            var victim = choice.apply(strike);
            strike.repairs.add(strike.rig::heal); // It also waits until Nacos lists everything again.
            victim.kill();
            strike.hold();
            strike.start(victim);
        });
    }

    private static void freeze(Strike strike, Daemon victim, Duration longest) {
        victim.pause();
        holdFrozen(strike, longest);
        victim.resume();
    }

    private static void holdFrozen(Strike strike, Duration longest) {
        if (strike.random.nextInt(4) == 0) {
            strike.hold(longest);
        } else {
            strike.hold();
        }
    }

    private static void crash(Strike strike, RedisNode node) {
        node.kill();
        strike.hold();
        node.start();
    }

    private static void failOverRedis(Strike strike, Consumer<RedisNode> takeAway, Consumer<RedisNode> bringBack) {
        var redis = strike.rig.redis;
        var old = redis.masters().getFirst();
        takeAway.accept(old);
        strike.repairs.addAll(List.of(() -> bringBack.accept(old), redis::awaitWhole));
        await().alias("Sentinel to promote the replica")
                .until(() -> !redis.masters().contains(old));
    }

    /** Its connections stay open, and its rows grow old. */
    private static void demoteMySql(Strike strike) {
        failOverMySql(strike, strike.rig.servers::makeReadOnly);
    }

    /** Half the time, it dies with commits in its log that the replica never got. */
    private static void killMySql(Strike strike) {
        var servers = strike.rig.servers;
        failOverMySql(strike, () -> {
            if (strike.random.nextBoolean()) {
                servers.strandCommits();
                strike.hold(STRANDED);
            }
            servers.primary().kill();
        });
    }

    /** As when its host is lost: its connections neither answer nor end. */
    private static void freezeMySql(Strike strike) {
        var old = strike.rig.servers.primary();
        strike.repairs.add(old::kill);
        failOverMySql(strike, old::pause);
    }

    private static void failOverMySql(Strike strike, Runnable takeAway) {
        var servers = strike.rig.servers;
        servers.requireLossless();
        takeAway.run();
        strike.hold();
        servers.promote();
        strike.promoted = true;
        strike.repairs.add(servers::join);
    }

    private static void fillRedis(Strike strike) {
        var nodes = strike.rig.redis.masters();
        nodes.forEach(node -> node.tell("CONFIG", "SET", "maxmemory", "1"));
        strike.hold();
        nodes.forEach(node -> node.tell("CONFIG", "SET", "maxmemory", "0"));
    }

    private static void onWires(Strike strike, Collection<Wire> wires, Consumer<Wire> damage) {
        wires.forEach(damage);
        strike.hold();
        wires.forEach(Wire::repair);
    }
}
