package dev.doorbuster.runner;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** MySQL with its durable defaults, and a user for each service that reaches only that service's databases. */
public final class MySql extends Daemon {
    private final Settings settings;
    private final int port;

    MySql(Home home, Settings settings) {
        this(home, settings, "mysql", settings.ports().mysql());
    }

    private MySql(Home home, Settings settings, String id, int port) {
        super(home, "mysql", id);
        this.settings = settings;
        this.port = port;
    }

    /** This home's server as it will be once the stack is up with these settings. */
    public MySql in(Settings other) {
        return new MySql(home, other);
    }

    /** A second server with the same accounts and data of its own. The stack neither starts nor stops it. */
    public MySql twin(int otherPort) {
        return new MySql(home, settings, "twin-mysql", otherPort);
    }

    public Path data() {
        return home.data().resolve(toString());
    }

    /** Where more lines for this server's [mysqld] section go. From its next start, they outrank the launcher's. */
    public Path optionsFile() {
        return home.data().resolve(this + ".cnf");
    }

    /** For {@link #user()}, with no database chosen. */
    public String jdbcUrl() {
        return "jdbc:mysql://%s:%s/?connectionTimeZone=UTC&forceConnectionTimeZoneToSession=true"
                .formatted(Ports.HOST, port());
    }

    public String user() {
        return "root";
    }

    public String password() {
        return home.secrets().mysqlRoot();
    }

    /** The mysql client, logged in. */
    public ProcessBuilder client(List<String> arguments) {
        return new ProcessBuilder(command("mysql", arguments));
    }

    @Override
    List<Integer> ports() {
        return List.of(port);
    }

    @Override
    Launch launch() {
        return new Launch(
                server(data(), "--init-file=" + directory().resolve("accounts.sql")),
                Map.of(),
                Map.of("my.cnf", configuration(), "accounts.sql", accounts()));
    }

    @Override
    void prepare() {
        if (Files.exists(data())) return;
        // Aside, so that an interrupted first start leaves no half-made database.
        var draft = home.data().resolve(this + "-draft");
        Home.delete(draft);
        runLogged(new ProcessBuilder(server(draft, "--initialize-insecure")));
        Uncheck.run(() -> Files.move(draft, data()));
    }

    @Override
    boolean answers() {
        return Probe.succeeds(client(List.of("--execute=SELECT 1")));
    }

    /** Runs at every start, before MySQL takes connections. A replica runs it too, so it is not replicated. */
    private String accounts() {
        return "SET sql_log_bin = 0;\nALTER USER root@localhost IDENTIFIED BY '%s';\n".formatted(password())
                + account("doorbuster_user", "")
                + account("doorbuster_shop", "")
                + account("doorbuster_voucher", "")
                + account("doorbuster_order", "_0", "_1");
    }

    private String account(String user, String... databaseSuffixes) {
        var login = """
                CREATE USER IF NOT EXISTS %1$s@localhost;
                ALTER USER %1$s@localhost IDENTIFIED BY '%2$s';
                """.formatted(user, home.secrets().mysqlServices());
        return Stream.of(databaseSuffixes)
                .map(suffix -> """
                        CREATE DATABASE IF NOT EXISTS %1$s%2$s CHARACTER SET utf8mb4;
                        GRANT ALL ON %1$s%2$s.* TO %1$s@localhost;
                        """.formatted(user, suffix))
                .collect(joining("", login, ""));
    }

    private List<String> server(Path data, String option) {
        var command = command("mysqld", List.of("--datadir=" + data, option));
        if (System.getProperty("user.name").equals("root")) command.add("--user=root");
        return command;
    }

    private List<String> command(String tool, List<String> arguments) {
        var command = new ArrayList<>(
                List.of(Launch.tool(tool), "--defaults-file=" + directory().resolve("my.cnf")));
        command.addAll(arguments);
        return command;
    }

    private String configuration() {
        var zone = settings.mode() == Mode.TEST ? "'-07:00'" : "SYSTEM";
        var options = Files.exists(optionsFile()) ? Uncheck.get(() -> Files.readString(optionsFile())) : "";
        return """
            [mysqld]
            bind-address = %1$s
            port = %2$s
            # None: a deep home would make its path too long.
            socket =
            mysqlx = OFF
            # conda-forge's build has other defaults than MySQL's own: /tmp, and utf8mb3.
            pid-file = mysqld.pid
            character-set-server = utf8mb4
            collation-server = utf8mb4_0900_ai_ci
            default-time-zone = %3$s
            innodb-buffer-pool-size = 768M
            innodb-redo-log-capacity = 512M
            # With few cores, handing each commit to log threads costs more than it saves. Both syncs stay.
            innodb-log-writer-threads = OFF
            # No replica reads this binary log, so working out which transactions it could run in parallel is wasted.
            binlog-transaction-dependency-history-size = 1
            binlog-expire-logs-seconds = 3600
            max-connections = 1000
            %5$s
            [client]
            host = %1$s
            port = %2$s
            user = root
            password = %4$s
            default-character-set = utf8mb4
            """.formatted(Ports.HOST, port(), zone, password(), options);
    }
}
