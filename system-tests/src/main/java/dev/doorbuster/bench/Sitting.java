package dev.doorbuster.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Warms the systems up, then measures them in turn, so that a machine whose speed drifts treats all alike. */
record Sitting(Doorbuster ours, Optional<Contender> peer, Optional<Contender> release, Wrk wrk) {
    private static final Duration QUIET_WINDOW = Duration.ofMillis(500);
    private static final Duration QUIET_CPU = Duration.ofMillis(100);
    private static final int MOST_QUIET_WINDOWS = 10;

    void warmUp(List<Benchmark> chosen, Duration least) throws Exception {
        var bySystem = chosen.stream()
                .flatMap(this::loadsFor)
                .map(Turn::warmUp)
                .distinct()
                .collect(groupingBy(Turn::system, LinkedHashMap::new, toList()));
        for (var loads : bySystem.values()) {
            new WarmUp(least, wrk).run(loads);
        }
    }

    void measure(Scenario scenario, int times) throws Exception {
        var runs = new LinkedHashMap<Turn, Runs>();
        turnsOf(scenario).forEach(turn -> runs.put(turn, new Runs(new ArrayList<>())));
        for (int round = 1; round <= times; round++) {
            for (var entry : runs.entrySet()) {
                awaitQuiet();
                var run = entry.getKey().take(wrk);
                IO.println(Report.line("run " + round, nameOf(entry.getKey(), scenario), run));
                entry.getValue().all().add(run);
            }
        }
        runs.forEach((turn, all) -> IO.println(Report.medians(nameOf(turn, scenario), all)));

        var ourRuns = runs.firstEntry().getValue();
        for (var target : scenario.targets(wrk)) {
            var verdict = switch (target) {
                case Target.Absolute absolute -> Optional.of(absolute.judge(ourRuns));
                case Target.Ratio ratio ->
                    turnOf(ratio.yardstick(), scenario)
                            .map(theirs -> ratio.judge(ourRuns, requireNonNull(runs.get(theirs))));
            };
            verdict.ifPresent(words -> IO.println("  => " + scenario.name() + ": " + words));
        }
    }

    private Stream<Turn> loadsFor(Benchmark benchmark) {
        return switch (benchmark) {
            case Scenario scenario -> turnsOf(scenario);
            case Benchmark.Trial trial -> trial.warmUps().stream().map(load -> new Turn(load, ours));
        };
    }

    /** Ours comes first. */
    private Stream<Turn> turnsOf(Scenario scenario) {
        var theirs = scenario.targets(wrk).stream()
                .flatMap(target -> target instanceof Target.Ratio ratio
                        ? turnOf(ratio.yardstick(), scenario).stream()
                        : Stream.<Turn>empty());
        return Stream.concat(Stream.of(new Turn(scenario, ours)), theirs).distinct();
    }

    private Optional<Turn> turnOf(Yardstick yardstick, Scenario scenario) {
        return switch (yardstick) {
            case PEER -> peer.map(system -> new Turn(scenario, system));
            case RELEASE -> release.map(system -> new Turn(scenario, system));
            case PAYMENTS -> Optional.of(new Turn(new WalletPayments(), ours));
        };
    }

    private static String nameOf(Turn turn, Scenario measured) {
        return turn.scenario().equals(measured)
                ? turn.system().name()
                : turn.scenario().name();
    }

    /** Page flushing, garbage collection and compiling go on after a run, and must not be charged to the next. */
    private void awaitQuiet() throws InterruptedException {
        for (int window = 0; window < MOST_QUIET_WINDOWS; window++) {
            var before = cpu();
            Thread.sleep(QUIET_WINDOW);
            if (cpu().minus(before).compareTo(QUIET_CPU) <= 0) {
                return;
            }
        }
        IO.println("  (the systems did not fall idle before this run)");
    }

    private Duration cpu() {
        return Stream.of(Optional.<Contender>of(ours), peer, release)
                .flatMap(Optional::stream)
                .map(system -> system.cpu().total())
                .reduce(Duration.ZERO, Duration::plus);
    }
}
