package dev.doorbuster.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.SystemTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.awaitility.core.ConditionFactory;

/** Runs programs in a directory, with more variables than the test's own. */
record Shell(Path directory, Map<String, String> environment) {
    record Result(int exit, String output) {}

    Shell(Path directory) {
        this(directory, Map.of());
    }

    static ConditionFactory await() {
        return SystemTest.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(200))
                .atMost(Duration.ofMinutes(5));
    }

    Shell with(String name, Object value) {
        var more = new HashMap<>(environment);
        more.put(name, value.toString());
        return new Shell(directory, more);
    }

    Result attempt(String... command) {
        return Uncheck.get(() -> {
            var process = builder(command).redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            return new Result(process.onExit().join().exitValue(), output);
        });
    }

    /** Returns what it printed, and fails unless it succeeded. */
    String run(String... command) {
        var result = attempt(command);
        assertThat(result.exit()).as("%s: %s", command[0], result.output()).isZero();
        return result.output();
    }

    /** Starts a server, which ends with the tests at the latest. Its output goes to out.log and err.log. */
    Process start(String... command) {
        var process = Uncheck.get(builder(command)
                .redirectOutput(directory.resolve("out.log").toFile())
                .redirectError(directory.resolve("err.log").toFile())::start);
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        return process;
    }

    private ProcessBuilder builder(String... command) {
        var builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().putAll(environment);
        return builder;
    }
}
