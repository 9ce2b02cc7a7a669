package dev.doorbuster.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Redis with its default snapshots, the last of them taken when it stops. */
public final class Redis extends Daemon {
    private final Settings settings;

    Redis(Home home, Settings settings) {
        super(home, "redis", "redis");
        this.settings = settings;
    }

    public String password() {
        return home.secrets().redis();
    }

    /** In the form that client libraries take, password included. */
    public String uri() {
        return "redis://:%s@%s:%s".formatted(password(), Ports.HOST, port());
    }

    /** redis-cli, logged in. */
    public ProcessBuilder client(List<String> arguments) {
        var command = new ArrayList<>(List.of(Launch.tool("redis-cli"), "-h", Ports.HOST, "-p", "" + port()));
        command.addAll(arguments);
        var client = new ProcessBuilder(command);
        client.environment().put("REDISCLI_AUTH", password());
        return client;
    }

    @Override
    List<Integer> ports() {
        return List.of(settings.ports().redis());
    }

    @Override
    Launch launch() {
        var file = directory().resolve("redis.conf");
        return new Launch(
                List.of(
                        Launch.tool("redis-server"),
                        file.toString(),
                        "--dir",
                        home.data().toString()),
                Map.of(),
                Map.of("redis.conf", configuration()));
    }

    @Override
    boolean answers() {
        return Probe.succeeds(client(List.of("-e", "DBSIZE")));
    }

    private String configuration() {
        return """
            bind %s
            port %s
            requirepass %s
            dbfilename redis.rdb
            # Only sessions are worth a snapshot, and one is written at every stop. The default forks in mid-sale.
            save 3600 1
            # Housekeeping ten times a second is most of what an idle Redis does.
            hz 4
            # The runner knows the process by its command line.
            set-proc-title no
            """.formatted(Ports.HOST, port(), password());
    }
}
