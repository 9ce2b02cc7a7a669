package dev.doorbuster.system.fault;

import dev.doorbuster.system.fault.Round.Result;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Prints a line for each round as it ends, and sums them up. */
final class Tally {
    private final Instant start = Instant.now();
    private final List<Result> results = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private int doubled;

    void play(long seed, List<Fault> faults, Supplier<Result> round) {
        var name = "Seed %3d  %-56s"
                .formatted(
                        seed,
                        String.join(" + ", faults.stream().map(Fault::name).toList()));
        if (faults.size() > 1) doubled++;
        var from = Instant.now();
        try {
            results.add(round.get());
        } catch (RuntimeException | AssertionError failure) {
            failures.add(name + " FAILED: " + failure.toString().replaceAll("\\s+", " "));
            System.out.println(failures.getLast());
            throw failure;
        }
        System.out.printf(
                "%s in %4.1f s: %s%n", name, Round.seconds(Duration.between(from, Instant.now())), results.getLast());
    }

    void print() {
        failures.forEach(System.out::println);
        System.out.printf(
                """
                %d rounds in %.0f s, %d of them with two faults. Rounds that broke a promise or did not end: %d
                The others made %d calls, %d with an unknown outcome and %d payments at a provider
                Longest until served: %.1f s; until settled: %.1f s
                Longest from a promotion until every service had written: %.1f s, of %d timed
                """,
                results.size() + failures.size(),
                Round.seconds(Duration.between(start, Instant.now())),
                doubled,
                failures.size(),
                calls().count(),
                calls().filter(Call::unknown).count(),
                calls().filter(call -> call.action() == Call.Action.PAY_PROVIDER && call.succeeded())
                        .map(Call::key)
                        .distinct()
                        .count(),
                longest(Result::servedAfter),
                longest(Result::settledAfter),
                longest(result -> result.wroteAfter().orElse(Duration.ZERO)),
                results.stream()
                        .filter(result -> result.wroteAfter().isPresent())
                        .count());
    }

    private Stream<Call> calls() {
        return results.stream().flatMap(result -> result.calls().stream());
    }

    private double longest(Function<Result, Duration> time) {
        return results.stream().map(time).mapToDouble(Round::seconds).max().orElse(0);
    }
}
