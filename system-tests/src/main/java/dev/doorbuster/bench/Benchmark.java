package dev.doorbuster.bench;

import java.util.List;
import java.util.stream.Stream;

/** What the bench command can be asked to run. */
sealed interface Benchmark permits Scenario, Benchmark.Trial {
    static List<Benchmark> all() {
        return Stream.<Benchmark>concat(
                        Scenario.all().stream(),
                        Stream.of(
                                new MassExpiry(),
                                new LargeHistory(),
                                new Overload(),
                                new Idle(),
                                new ColdPayments(),
                                new EveryEndpoint(false),
                                new EveryEndpoint(true),
                                new MonthlyStatement()))
                .toList();
    }

    /** Its name on the command line. */
    String name();

    /** A test of size on Doorbuster alone. It runs once, after the scenarios, and prints its own figures. */
    non-sealed interface Trial extends Benchmark {
        void run(Doorbuster system, Wrk wrk) throws Exception;

        /** The loads that the sitting's warm-up must include for it. */
        default List<Scenario> warmUps() {
            return List.of();
        }
    }
}
