package dev.doorbuster.bench;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Times each call of the API alone, and lists the slowest first.
 *
 * @param large whether to do so again on the {@link LargeSet}
 */
record EveryEndpoint(boolean large) implements Benchmark.Trial {
    private static final int WARM_UP_TOURS = 7;
    private static final int TOURS = 5;

    @Override
    public String name() {
        return large ? "endpoints" : "endpoints-small";
    }

    @Override
    public void run(Doorbuster system, Wrk wrk) throws Exception {
        requireEveryCall(system, tours(system, 1));
        tours(system, WARM_UP_TOURS);
        var small = tours(system, TOURS);
        if (!large) {
            print("", List.of(small));
            return;
        }

        var start = Instant.now();
        LargeSet.load(system);
        IO.println("  The large set was loaded in %d s"
                .formatted(Duration.between(start, Instant.now()).toSeconds()));
        print("; then with " + LargeSet.CONTENTS, List.of(small, tours(system, TOURS)));
    }

    private static Stopwatch tours(Doorbuster system, int count) throws Exception {
        var watch = new Stopwatch(system.mysql());
        var tour = new Tour(watch, system);
        for (int taken = 0; taken < count; taken++) {
            tour.take();
        }
        return watch;
    }

    private static void requireEveryCall(Doorbuster system, Stopwatch watch) {
        var timed = watch.operations();
        var missing = system.api()
                .anyone()
                .get("/api/openapi.json")
                .expect(200)
                .json()
                .required("paths")
                .propertyStream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .filter(operation -> !timed.contains(operation))
                .toList();
        if (!missing.isEmpty()) {
            throw new BenchFailure("Add to the tour: " + missing);
        }
    }

    private static void print(String heading, List<Stopwatch> sets) {
        IO.println("  ms, SQL statements and rows examined" + heading);
        var last = sets.getLast();
        last.calls().stream()
                .sorted(Comparator.comparingDouble(call -> -last.median(call).millis()))
                .forEach(call -> IO.println(
                        sets.stream().map(set -> columns(set.median(call))).collect(joining("  ", "  ", "  " + call))));
    }

    private static String columns(Stopwatch.Cost cost) {
        return "%7.1f %3d %,10d"
                .formatted(cost.millis(), cost.sql().statements(), cost.sql().rowsExamined());
    }
}
