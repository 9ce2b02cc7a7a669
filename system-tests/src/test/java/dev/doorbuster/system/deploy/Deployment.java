package dev.doorbuster.system.deploy;

import dev.doorbuster.runner.Mode;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Stack;
import dev.doorbuster.system.FreePorts;
import dev.doorbuster.system.SystemTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The compose project without containers, in production mode: each program runs from its image's files with its
 * manifest's variables. Only the hosts and ports in their values are replaced, so a variable with a wrong name is lost.
 * MySQL and Nacos come from the archive's own {@code ./doorbuster up}.
 */
final class Deployment implements AutoCloseable {
    static final int REQUESTS_PER_ADDRESS = 40;

    /** Not localhost, where a program would look by default. */
    private static final String REDIS_HOST = "127.0.0.2";

    private final JsonNode services =
            Unpacked.compose("-f", "compose.yaml", "-f", "compose.https.yaml").get("services");
    private final Stack servers =
            new Stack(Unpacked.ROOT, SystemTest.PROJECT.resolve("system-tests/target/release-stack"), IO::println);
    private final Map<String, Process> processes = new HashMap<>();
    private final Map<String, Integer> ports = new HashMap<>();
    private final Map<String, Shell> containers = new HashMap<>();

    void start() throws IOException {
        startServers();
        createDatabases();
        startRedis();
        for (var service : Service.values()) startProgram(service.toString());
        startNginx();
        for (var service : Service.values()) {
            Shell.await()
                    .failFast(
                            "a process died; see " + Unpacked.WORK,
                            () -> !processes.values().stream().allMatch(Process::isAlive))
                    .until(() -> container(service.toString())
                                    .attempt(healthCheck(service.toString()))
                                    .exit()
                            == 0);
        }
    }

    /** Where a port of a container is on this machine. */
    URI url(Object container, int port) {
        return URI.create("http://127.0.0.1:" + port(container, port));
    }

    Shell container(String name) {
        return containers.get(name);
    }

    String[] healthCheck(String name) {
        return command(
                name, services.get(name).at("/healthcheck/test").valueStream().skip(1));
    }

    String redis(String... command) {
        return container("redis")
                .run(Stream.concat(
                                Stream.of("redis-cli", "-e", "-h", REDIS_HOST, "-p", "" + port("redis", 6379)),
                                Stream.of(command))
                        .toArray(String[]::new));
    }

    /** Runs commands of the manual, whose two functions lead to this machine's servers in place of containers. */
    void operate(String commands) {
        var functions = """
                as_root() { "$@" -uroot -h127.0.0.1 -P%s; }
                in_redis() { "$1" -h %s -p %s "${@:2}"; }
                """.formatted(servers.mysql().port(), REDIS_HOST, port("redis", 6379));
        new Shell(Unpacked.directory("operator"), environment("redis"))
                .with("MYSQL_PWD", servers.mysql().password())
                .run("bash", "-e", "-o", "pipefail", "-c", functions + commands);
    }

    void kill(String name) {
        processes.get(name).destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        processes.values().forEach(Process::destroyForcibly);
        servers.kill();
    }

    private void startServers() throws IOException {
        servers.reset();
        Runtime.getRuntime().addShutdownHook(new Thread(servers::kill));
        var settings = servers.onFreePorts(Mode.QUICK);
        for (var service : Service.values()) settings = settings.withReplicas(service, 0);
        JsonMapper.shared().writeValue(servers.home().resolve("settings.json"), settings);
        var unused = UUID.randomUUID().toString();
        JsonMapper.shared()
                .writeValue(
                        servers.home().resolve("secrets.json"),
                        Map.of(
                                "mysqlRoot",
                                environment("mysql").get("MYSQL_ROOT_PASSWORD"),
                                "nacos",
                                environment("nacos").get("NACOS_PASSWORD"),
                                "nacosSigningKey",
                                environment("nacos").get("NACOS_AUTH_TOKEN"),
                                "mysqlServices",
                                unused,
                                "redis",
                                unused,
                                "gateway",
                                unused));

        new Shell(Unpacked.ROOT).with("DOORBUSTER_HOME", servers.home()).run("./doorbuster", "up");
        containers.put(
                "nacos",
                new Shell(Unpacked.ROOT, environment("nacos"))
                        .with("NACOS_APPLICATION_PORT", servers.nacos().port()));
    }

    private void createDatabases() {
        var mysql = new Shell(Unpacked.DEPLOY, environment("mysql"))
                .with("MYSQL_HOST", "127.0.0.1")
                .with("MYSQL_TCP_PORT", servers.mysql().port());
        mysql.with("MYSQL_PWD", servers.mysql().password()).run("bash", "-c", """
                for name in user shop voucher order; do echo "DROP USER doorbuster_$name@localhost;"; done | mysql -uroot &&
                for name in user shop voucher order_{0,1}; do echo "DROP DATABASE doorbuster_$name;"; done | mysql -uroot""");
        mysql.run(mounted("mysql", "/docker-entrypoint-initdb.d/create-databases.sh"));
    }

    private void startRedis() {
        var redis = new Shell(Unpacked.directory("redis"), environment("redis"));
        containers.put("redis", redis);
        var where = Stream.of("--bind", REDIS_HOST, "--port", "" + port("redis", 6379));
        var command = Stream.of(command("redis", services.at("/redis/command").valueStream()));
        processes.put("redis", redis.start(Stream.concat(command, where).toArray(String[]::new)));
    }

    private void startProgram(String name) throws IOException {
        var image = Image.build(services.get(name).get("build"), Unpacked.directory(name));
        var addresses = Map.of(
                "8080", "" + port(name, 8080),
                "8081", "" + port(name, 8081),
                "mysql:3306", "127.0.0.1:" + servers.mysql().port(),
                "nacos:8848", "127.0.0.1:" + servers.nacos().port(),
                "redis", REDIS_HOST,
                "6379", "" + port("redis", 6379));
        var environment = new HashMap<>(environment(name));
        environment.replaceAll((_, value) -> addresses.getOrDefault(value, value));

        var container = new Shell(image.workingDirectory(), environment)
                // In place of the container's own network, memory limit and /tmp.
                .with("SERVER_ADDRESS", "127.0.0.1")
                .with("MANAGEMENT_SERVER_ADDRESS", "127.0.0.1")
                .with("SPRING_CLOUD_NACOS_DISCOVERY_IP", "127.0.0.1")
                .with(
                        "_JAVA_OPTIONS",
                        "-Dcom.alibaba.nacos.client.local.ip=127.0.0.1 -Djava.io.tmpdir=. -DJM.LOG.PATH=. -DJM.SNAPSHOT.PATH=."
                                + " -XX:TieredStopAtLevel=1 -XX:MaxRAM="
                                + services.get(name).get("mem_limit").asString())
                // For the tests: a limit that is quickly reached, and the gateway's pages to compare nginx's with.
                .with("DOORBUSTER_LIMITS_PERADDRESS", REQUESTS_PER_ADDRESS)
                .with("DOORBUSTER_REHEARSAL_ROUNDS", 0)
                .with("DOORBUSTER_WEB_DIRECTORY", Unpacked.ROOT.resolve("web/dist"));
        containers.put(name, container);
        processes.put(name, container.start(image.entrypoint()));
    }

    private void startNginx() throws IOException {
        var image = Image.build(services.at("/nginx/build"), Unpacked.directory("nginx"));
        var etc = image.at("/etc/nginx");
        Files.createDirectories(image.at("/tmp"));
        for (var mount : List.of("/etc/nginx/site.d", "/etc/nginx/https.d")) {
            PathUtils.copyDirectory(Path.of(mounted("nginx", mount)), Files.createDirectories(image.at(mount)));
        }
        try (var files = Files.walk(etc)) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                var local = Files.readString(file)
                        .replace(" /tmp/", " ./tmp/")
                        .replace(" /usr/", " ./usr/")
                        .replace("listen 8080", "listen 127.0.0.1:" + port("nginx", 8080))
                        .replace("listen 8082", "listen 127.0.0.1:" + port("nginx", 8082))
                        .replace("listen 8443", "listen 127.0.0.1:" + port("nginx", 8443))
                        .replace("gateway:8080", "127.0.0.1:" + port("gateway", 8080));
                Files.delete(file); // It may be a link to the release's.
                Files.writeString(file, local);
            }
        }
        var nginx = new Shell(etc);
        nginx.run("sh", "-c", "cp \"$(dirname \"$(command -v nginx)\")/../etc/nginx/mime.types\" .");
        // Started by root, it would look for the group "nobody", which Debian lacks.
        var inForeground = "daemon off; master_process off; user root;";
        containers.put("nginx", nginx);
        processes.put(
                "nginx",
                nginx.start(
                        "nginx",
                        "-p",
                        image.at("/tmp").getParent().toString(),
                        "-e",
                        "stderr",
                        "-c",
                        etc + "/nginx.conf",
                        "-g",
                        inForeground));
    }

    private Map<String, String> environment(String name) {
        return Unpacked.texts(services.get(name).get("environment"));
    }

    private String[] command(String name, Stream<JsonNode> words) {
        return words.map(word -> mounted(name, word.asString().replace("$$", "$")))
                .toArray(String[]::new);
    }

    /** The file that is mounted at this path in the container, or else the text as it is. */
    private String mounted(String name, String path) {
        return services.get(name)
                .path("volumes")
                .valueStream()
                .filter(volume -> volume.get("target").asString().equals(path))
                .map(volume -> volume.get("source").asString())
                .findAny()
                .orElse(path);
    }

    private int port(Object container, int port) {
        return ports.computeIfAbsent(container + ":" + port, _ -> FreePorts.next());
    }
}
