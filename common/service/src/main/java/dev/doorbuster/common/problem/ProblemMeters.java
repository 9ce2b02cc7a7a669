package dev.doorbuster.common.problem;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** Counts a service's error answers by their code, and those among them that MySQL caused. */
@Component
public class ProblemMeters {
    private final MeterProvider<Counter> problems;
    private final Counter databaseFailures;

    ProblemMeters(MeterRegistry meters) {
        this.problems = Counter.builder("doorbuster.problems").withRegistry(meters);
        this.databaseFailures = meters.counter("doorbuster.database.failures");
    }

    public void count(Problem problem, Throwable failure) {
        problems.withTag("code", problem.code()).increment();
        if (problem.status().is5xxServerError() && Failures.causes(failure).anyMatch(SQLException.class::isInstance)) {
            databaseFailures.increment();
        }
    }
}
