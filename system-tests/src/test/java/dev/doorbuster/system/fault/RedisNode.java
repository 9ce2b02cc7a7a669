package dev.doorbuster.system.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.FreePorts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** One redis-server on loopback. It saves only when told to, so a restart comes back from a snapshot of known age. */
final class RedisNode {
    final int port = FreePorts.next();
    private final Path directory;
    private final String password;
    private final List<String> command;
    private Process process;

    RedisNode(Path parent, String password, String configuration, String... flags) {
        this.password = password;
        directory = Uncheck.get(() -> Files.createDirectories(parent.resolve("redis-" + port)));
        var file = directory.resolve("redis.conf");
        Uncheck.run(() -> Files.writeString(
                file, "bind 127.0.0.1\nport %s\nrequirepass %s\n%s\n".formatted(port, password, configuration)));
        command = new ArrayList<>(List.of("redis-server", file.toString()));
        command.addAll(List.of(flags));
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
        start();
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    void start() {
        process = Uncheck.get(new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        directory.resolve("log").toFile()))::start);
        Rig.await().untilAsserted(() -> assertThat(cli("PING")).isEqualTo("PONG"));
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    void pause() {
        run(List.of("bash", "-c", "kill -STOP " + process.pid()));
    }

    void resume() {
        run(List.of("bash", "-c", "kill -CONT " + process.pid()));
    }

    String cli(String... arguments) {
        var line = new ArrayList<>(List.of("redis-cli", "-h", "127.0.0.1", "-p", "" + port));
        line.addAll(List.of(arguments));
        return run(line);
    }

    /** For a command that must succeed. */
    void tell(String... arguments) {
        assertThat(cli(arguments)).isEqualTo("OK");
    }

    private String run(List<String> line) {
        var builder = new ProcessBuilder(line).redirectErrorStream(true);
        builder.environment().put("REDISCLI_AUTH", password);
        return Uncheck.get(() -> new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip());
    }
}
