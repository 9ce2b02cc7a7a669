package dev.doorbuster.bench;

import dev.doorbuster.runner.Daemon;
import dev.doorbuster.runner.HelpOption;
import dev.doorbuster.runner.LaunchException;
import dev.doorbuster.runner.Mode;
import dev.doorbuster.runner.Settings;
import dev.doorbuster.runner.Stack;
import io.lettuce.core.RedisException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The bench command. docs/performance.md describes its method. */
@Command(
        name = "./doorbuster bench",
        sortOptions = false,
        description = "Measures Doorbuster on a stack of its own, in turns with the peer and the release if given.")
public final class Bench implements Callable<Integer> {
    @Parameters(
            paramLabel = "SCENARIO",
            completionCandidates = ScenarioNames.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all, or with --soak none.")
    List<Benchmark> chosen = List.of();

    @Option(names = "--connections", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int connections = 256;

    @Option(
            names = "--warmup",
            paramLabel = "SECONDS",
            description = "The least, for each system. Default: ${DEFAULT-VALUE}.")
    int warmup = 60;

    @Option(names = "--seconds", paramLabel = "N", description = "The longest run. Default: ${DEFAULT-VALUE}.")
    int seconds = 10;

    @Option(names = "--runs", paramLabel = "N", description = "Runs to a median. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    @Option(names = "--buyers", paramLabel = "N", description = "The most requests a run. Default: ${DEFAULT-VALUE}.")
    int buyers = 300_000;

    @Option(names = "--soak", paramLabel = "SECONDS", description = "Runs every load in turn for so long, last.")
    int soak;

    @Option(names = "--port", paramLabel = "N", description = "The gateway's port. Default: a free one.")
    @Nullable
    Integer port;

    @Option(names = "--keep", description = "Leaves the stacks running, warm, for the next bench or a profiler.")
    boolean keep;

    @Option(names = "--release", paramLabel = "DIRECTORY", description = "A checkout of cdad169, to take turns with.")
    @Nullable
    Path releaseCheckout;

    @ArgGroup(exclusive = false, heading = "The peer:%n")
    @Nullable
    PeerOptions peerOptions;

    @Mixin
    HelpOption help = new HelpOption();

    private final List<Stack> started = new ArrayList<>();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench())
                .registerConverter(Benchmark.class, Bench::scenario)
                .setExecutionExceptionHandler((failure, _, _) -> explain(failure))
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        requireWithin("--connections", connections, 1, 10_000);
        requireWithin("--warmup", warmup, 0, 600);
        requireWithin("--seconds", seconds, 1, 600);
        requireWithin("--runs", runs, 1, 99);
        requireWithin("--buyers", buyers, StoredOrders.WINNERS, 1_000_000);
        requireWithin("--soak", soak, 0, 3600);
        if (soak > 0) {
            chosen = Stream.concat(chosen.stream(), Stream.of(new Soak(Duration.ofSeconds(soak))))
                    .toList();
        } else if (chosen.isEmpty()) {
            chosen = Benchmark.all();
        }

        var project = Path.of(System.getenv().getOrDefault("DOORBUSTER_PROJECT", ""));
        var homes = Stack.fromEnvironment().home();
        var stack = new Stack(project, homes.resolve("bench"), IO::println);
        // The yardsticks first, so that a mistake in their options shows before the stack has taken a minute to start.
        try (var peer = peerOptions == null ? null : new Peer(peerOptions, buyers);
                var release = releaseCheckout == null ? null : startRelease(new Release(releaseCheckout), homes);
                var ours = start(stack)) {
            var wrk = new Wrk(connections, Duration.ofSeconds(seconds), Duration.ZERO);
            sit(new Sitting(ours, Optional.ofNullable(peer), Optional.ofNullable(release), wrk));
        }
        for (var each : started) {
            if (keep) {
                IO.println("A stack runs on. To stop it: DOORBUSTER_HOME='" + each.home() + "' ./doorbuster down");
            } else {
                each.reset();
            }
        }
        return 0;
    }

    private Doorbuster start(Stack stack) {
        var settings = prepare(stack);
        stack.up(_ -> new Settings(port == null ? settings.port() : port, Mode.FULL, settings.scale()));
        return new Doorbuster(stack, buyers);
    }

    private Doorbuster startRelease(Release release, Path homes) throws IOException, InterruptedException {
        var stack = new Stack(release.checkout(), homes.resolve("release-bench"), IO::println);
        release.start(stack, prepare(stack).port());
        return release.connect(stack, buyers);
    }

    /** Returns the settings of a stack that was kept, or else empties its home and finds it free ports. */
    private Settings prepare(Stack stack) {
        started.add(stack);
        IO.println("Logs: " + stack.home().resolve("logs"));
        if (!keep) {
            // After a failure or Ctrl-C the logs stay, until the next bench.
            Runtime.getRuntime().addShutdownHook(new Thread(stack::kill));
        }
        if (stack.processes().stream().anyMatch(Daemon::isRunning)) {
            return stack.settings();
        }
        stack.reset();
        return stack.onFreePorts(Mode.FULL);
    }

    private void sit(Sitting sitting) throws Exception {
        IO.println("\nWarm-up");
        sitting.warmUp(chosen, Duration.ofSeconds(warmup));
        for (var scenario : chosen(Scenario.class)) {
            IO.println("\n" + scenario.name());
            sitting.measure(scenario, runs);
        }
        for (var trial : chosen(Benchmark.Trial.class)) {
            IO.println("\n" + trial.name());
            trial.run(sitting.ours(), sitting.wrk());
        }
    }

    private <T extends Benchmark> List<T> chosen(Class<T> kind) {
        return chosen.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BenchFailure("%s must be from %,d to %,d.".formatted(option, least, most));
        }
    }

    private static Benchmark scenario(String name) {
        return Benchmark.all().stream()
                .filter(scenario -> scenario.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        "'" + name + "' is none of " + String.join(", ", new ScenarioNames())));
    }

    private static int explain(Exception failure) throws Exception {
        System.err.println("doorbuster: "
                + switch (failure) {
                    case BenchFailure _, LaunchException _ -> failure.getMessage();
                    case RedisException _, DataAccessException _ ->
                        failure.getMessage() + ": "
                                + NestedExceptionUtils.getMostSpecificCause(failure)
                                        .getMessage();
                    // How the API client reports a refused call.
                    case CommandLine.ExecutionException wrapped
                    when wrapped.getCause() instanceof AssertionError refusal -> refusal.getMessage();
                    default -> throw failure;
                });
        return 1;
    }

    static final class ScenarioNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Benchmark.all().stream().map(Benchmark::name).iterator();
        }
    }
}
