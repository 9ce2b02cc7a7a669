package dev.doorbuster.common.sql;

import dev.doorbuster.common.problem.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.backoff.BackOffExecution;
import org.springframework.util.backoff.ExponentialBackOff;

/**
 * Lets a request whose row is locked wait alone (P10). It tries again after a pause and holds no connection meanwhile,
 * so however many wait, they take nothing from those who need other rows.
 */
@Component
@EnableConfigurationProperties(LockWaits.Settings.class)
public class LockWaits {
    /**
     * @param firstPause the first pause of a request whose row is locked. Each later one is twice as long
     * @param longestPause the longest of those pauses
     * @param patience the request gets a 503 once its pauses add up to this
     */
    @ConfigurationProperties("doorbuster.lock-waits")
    record Settings(
            @DefaultValue("2ms") Duration firstPause,
            @DefaultValue("100ms") Duration longestPause,
            @DefaultValue("3s") Duration patience) {}

    private static final class StillLocked extends RuntimeException {
        StillLocked() {
            super(null, null, false, false);
        }
    }

    /** Enough for a row that a transaction has only until its commit. */
    private static final int BRIEF_ATTEMPTS = 3;

    private static final ScopedValue<Boolean> BRIEFLY = ScopedValue.newInstance();

    private final ExponentialBackOff pauses;

    LockWaits(Settings settings) {
        pauses = new ExponentialBackOff(settings.firstPause().toMillis(), 2);
        pauses.setJitter(
                settings.firstPause().toMillis()); // Or those who wait for one row would all come back together.
        pauses.setMaxInterval(settings.longestPause().toMillis());
        pauses.setMaxElapsedTime(settings.patience().toMillis());
    }

    /** Repeats the attempt while it meets a lock. Returns its result, or throws its refusal. */
    public <O> O outlast(Supplier<Outcome<O>> attempt) {
        var waits = pauses.start();
        for (int attempts = 1; ; attempts++) {
            switch (attempt.get()) {
                case Outcome.Done<O>(var value) -> {
                    return value;
                }
                case Outcome.Refused<O>(var problem) -> throw problem;
                case Outcome.Locked<O> _ -> {
                    if (attempts == BRIEF_ATTEMPTS && BRIEFLY.isBound()) {
                        throw new StillLocked();
                    }
                    pause(waits.nextBackOff());
                }
            }
        }
    }

    /** For work that others wait for, and that is safe to repeat. Empty if it was given up at a row that stayed locked. */
    public <T> Optional<T> briefly(Supplier<T> work) {
        try {
            return Optional.of(ScopedValue.where(BRIEFLY, true).call(work::get));
        } catch (StillLocked _) {
            return Optional.empty();
        }
    }

    private static void pause(long millis) {
        if (millis == BackOffExecution.STOP) {
            throw Problem.unavailable("Something else is changing what this request needs. Send it again.");
        }
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }
}
