package dev.doorbuster.user.device;

import static dev.doorbuster.testing.ServiceTest.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Three real masters on loopback. They save only when told to, so one that is restarted has data of a known age. */
final class RedisCluster implements AutoCloseable {
    final class Node {
        private final int port = freePort();
        private final ProcessBuilder server;
        private Process process;

        private Node(Path parent) {
            var directory = Uncheck.get(() -> Files.createDirectory(parent.resolve("node-" + port)));
            var file = Uncheck.get(() ->
                    Files.writeString(directory.resolve("redis.conf"), """
                    bind 127.0.0.1
                    port %s
                    cluster-enabled yes
                    cluster-port %s
                    requirepass %s
                    save ""
                    logfile log
                    """.formatted(port, freePort(), password)));
            server = new ProcessBuilder("redis-server", file.toString()).directory(directory.toFile());
            process = Uncheck.get(server::start);
        }

        String cli(String arguments) {
            var client = new ProcessBuilder(
                    "redis-cli -h 127.0.0.1 -p %s %s".formatted(port, arguments).split(" ", -1));
            client.redirectErrorStream(true).environment().put("REDISCLI_AUTH", password);
            return Uncheck.get(() -> new String(client.start().getInputStream().readAllBytes(), UTF_8).strip());
        }

        void kill() {
            process.destroyForcibly().onExit().join();
        }

        /** Returns once it serves its slots. */
        void start() {
            process = Uncheck.get(server::start);
            awaitServing();
        }

        private void awaitServing() {
            await().until(() -> cli("CLUSTER INFO").contains("cluster_state:ok"));
        }
    }

    final List<Node> nodes;
    private final String password = UUID.randomUUID().toString();

    RedisCluster(Path directory) {
        nodes = Stream.generate(() -> new Node(directory)).limit(3).toList();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        nodes.forEach(node -> await().until(() -> node.cli("PING").equals("PONG")));
        nodes.getFirst().cli("--cluster create " + addresses(" ") + " --cluster-yes");
        nodes.forEach(Node::awaitServing);
    }

    /** What points a service at it. */
    Map<String, String> settings() {
        return Map.of("spring.data.redis.cluster.nodes", addresses(","), "spring.data.redis.password", password);
    }

    @Override
    public void close() {
        nodes.forEach(Node::kill);
    }

    private String addresses(String separator) {
        return nodes.stream().map(node -> "127.0.0.1:" + node.port).collect(joining(separator));
    }

    private static int freePort() {
        return Uncheck.get(() -> {
            try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            }
        });
    }
}
